import { setTimeout as sleep } from 'node:timers/promises';
import { discardImports } from '../db/imports/import-rows.ts';
import { MINUTE_MS } from '../domain/time/instant.ts';
import type { Desk } from '../services/desk.ts';

/** A running import writes several times a second. One that is swept by mistake starts again. */
const DEAD_AFTER_MS = 5 * MINUTE_MS;

/** Deletes what a killed import or undo left behind: at once, and then at intervals. Each process may. */
export function startImportSweep(
  { prisma, logger }: Pick<Desk, 'prisma' | 'logger'>,
  onlyProcess: boolean,
): { stop: () => Promise<void> } {
  const stopping = new AbortController();
  const { signal } = stopping;

  async function sweep(): Promise<void> {
    for (
      let silentMs = onlyProcess ? 0 : DEAD_AFTER_MS;
      !signal.aborted;
      silentMs = DEAD_AFTER_MS
    ) {
      const dead = [{ writtenAt: null }, { writtenAt: { lt: new Date(Date.now() - silentMs) } }];
      await discardImports(prisma, { OR: dead }).catch((err: unknown) =>
        logger.warn({ err }, 'Cannot clear unfinished imports away'),
      );
      await sleep(DEAD_AFTER_MS, null, { signal }).catch(() => {});
    }
  }

  const sweeping = sweep();
  return {
    stop() {
      stopping.abort();
      return sweeping;
    },
  };
}
