import { discardImports } from '../db/imports/import-rows.ts';
import { MINUTE_MS } from '../domain/time/instant.ts';
import type { Desk } from '../services/desk.ts';
import { repeat, type Job } from './repeat.ts';

/** A running import writes several times a second. One that is swept by mistake starts again. */
const DEAD_AFTER_MS = 5 * MINUTE_MS;

/** Deletes what a killed import or undo left behind: at once, and then at intervals. Each process may. */
export function startImportSweep(
  { prisma, logger }: Pick<Desk, 'prisma' | 'logger'>,
  onlyProcess: boolean,
): Job {
  const complaint = 'Cannot clear unfinished imports away';
  let silentMs = onlyProcess ? 0 : DEAD_AFTER_MS;
  return repeat({ pauseMs: DEAD_AFTER_MS, logger, complaint }, () => {
    const dead = [{ writtenAt: null }, { writtenAt: { lt: new Date(Date.now() - silentMs) } }];
    silentMs = DEAD_AFTER_MS;
    return discardImports(prisma, { OR: dead });
  });
}
