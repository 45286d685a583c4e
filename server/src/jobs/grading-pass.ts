import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND_MS } from '../domain/time/instant.ts';
import type { Desk } from '../services/desk.ts';
import { gradeDueCalls } from '../services/grading/grade-calls.ts';
import { writeDueReflections } from '../services/grading/write-reflections.ts';

/** Windows close once a day, and a step of the practice clock grades by itself. */
const LOOK_EVERY_MS = 30 * SECOND_MS;

export function startGradingPass(desk: Desk): { stop: () => Promise<void> } {
  const stopping = new AbortController();
  const { signal } = stopping;

  async function keep(what: string, look: () => Promise<void>): Promise<void> {
    while (!signal.aborted) {
      await look().catch((err: unknown) => desk.logger.warn({ err }, `Cannot ${what} yet`));
      await sleep(LOOK_EVERY_MS, null, { signal }).catch(() => {});
    }
  }

  // Apart, so that a slow model holds up no grade.
  const keeping = [
    keep('grade the calls that are due', () => gradeDueCalls(desk, {}, signal)),
    keep('write reflections', () => writeDueReflections(desk, signal)),
  ];
  return {
    async stop() {
      stopping.abort();
      await Promise.all(keeping);
    },
  };
}
