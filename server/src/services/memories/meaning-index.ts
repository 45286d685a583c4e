import { RefusedError } from '../../domain/failures/refusals.ts';
import type { MemoryFilter } from '../../domain/memories/memory.ts';
import { SECOND_MS } from '../../domain/time/instant.ts';

/** A way to find memories by meaning, which follows behind the stored text. */
export interface MeaningIndex {
  /** The ids of memories, the best first. They may be more than the filter allows. */
  search(
    ownerId: string,
    text: string,
    filter: MemoryFilter,
    signal: AbortSignal,
  ): Promise<string[]>;
  /** Does a part of what is due, and says whether there was any. */
  advance(rejects: Rejects, stopping: AbortSignal): Promise<boolean>;
  countWaiting(ownerId: string): Promise<number>;
}

export const BATCH_SIZE = 16;

const CALL_DEADLINE_MS = 60 * SECOND_MS;

/** With this many, the fault is in the set-up and not in the texts. */
const MAX_REJECTS = 10;

/** For a call that nobody waits for. */
export async function withDeadline<Result>(
  stopping: AbortSignal,
  call: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  stopping.throwIfAborted();
  const ended = new AbortController();
  const end = () => ended.abort();
  const timer = setTimeout(end, CALL_DEADLINE_MS);
  stopping.addEventListener('abort', end);
  try {
    return await call(ended.signal);
  } finally {
    clearTimeout(timer);
    stopping.removeEventListener('abort', end);
  }
}

/** What a service would not take in this round, set aside so that it holds up nothing else. */
export class Rejects {
  readonly ids: string[] = [];
  last: RefusedError | null = null;

  async attempt(id: string, work: () => Promise<unknown>): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!(error instanceof RefusedError) || this.ids.length >= MAX_REJECTS) throw error;
      this.ids.push(id);
      this.last = error;
    }
  }
}
