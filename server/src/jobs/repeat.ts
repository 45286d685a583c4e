import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from '../ports/logger.ts';

export interface Job {
  stop: () => Promise<void>;
}

export function together(jobs: readonly Job[]): Job {
  return {
    async stop() {
      await Promise.all(jobs.map(({ stop }) => stop()));
    },
  };
}

/** Looks at once, and again after each pause. A look that fails is logged as `complaint`. */
export function repeat(
  { pauseMs, logger, complaint }: { pauseMs: number; logger: Logger; complaint: string },
  look: (signal: AbortSignal) => Promise<unknown>,
): Job {
  const stopping = new AbortController();
  const { signal } = stopping;

  async function keepLooking(): Promise<void> {
    while (!signal.aborted) {
      await look(signal).catch((err: unknown) => logger.warn({ err }, complaint));
      await sleep(pauseMs, null, { signal }).catch(() => {});
    }
  }

  const looking = keepLooking();
  return {
    stop() {
      stopping.abort();
      return looking;
    },
  };
}
