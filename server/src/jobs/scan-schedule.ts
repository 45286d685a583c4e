import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND_MS } from '../domain/time/instant.ts';
import type { Desk } from '../services/desk.ts';
import { takeScanTurn } from '../services/scans/schedule.ts';

/** A practice clock jumps and the manager's choices change, so it looks instead of setting an alarm. */
const LOOK_EVERY_MS = 5 * SECOND_MS;

export function startScanSchedule(desk: Desk): { stop: () => Promise<void> } {
  const stopping = new AbortController();
  const { signal } = stopping;

  async function keep(): Promise<void> {
    while (!signal.aborted) {
      await takeScanTurn(desk).catch((err: unknown) =>
        desk.logger.warn({ err }, 'Cannot start the scheduled scan'),
      );
      await sleep(LOOK_EVERY_MS, null, { signal }).catch(() => {});
    }
  }

  const keeping = keep();
  return {
    stop() {
      stopping.abort();
      return keeping;
    },
  };
}
