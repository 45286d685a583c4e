import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND_MS } from '../domain/time/instant.ts';
import type { Desk } from '../services/desk.ts';
import { checkTheses } from '../services/theses/check-theses.ts';

/** With nothing due, a look is one indexed query. */
const LOOK_EVERY_MS = 15 * SECOND_MS;

export function startThesisWatch(desk: Desk): { stop: () => Promise<void> } {
  const stopping = new AbortController();
  const { signal } = stopping;

  async function watch(): Promise<void> {
    while (!signal.aborted) {
      await checkTheses(desk, signal).catch((err: unknown) =>
        desk.logger.warn({ err }, 'Cannot look for open decisions'),
      );
      await sleep(LOOK_EVERY_MS, null, { signal }).catch(() => {});
    }
  }

  const watching = watch();
  return {
    stop() {
      stopping.abort();
      return watching;
    },
  };
}
