import { RefusedError, UnavailableError } from '../../domain/failures/refusals.ts';
import type { MemoryFilter } from '../../domain/memories/memory.ts';
import { SECOND_MS } from '../../domain/time/instant.ts';
import { withDeadline } from '../../ports/deadline.ts';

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

const late = () =>
  new UnavailableError(
    `The index of memories gave no answer in ${CALL_DEADLINE_MS / SECOND_MS} s.`,
  );

/** With this many, the fault is in the set-up and not in the texts. */
const MAX_REJECTS = 10;

/** For a call that nobody waits for. */
export function inBackground<Result>(
  stopping: AbortSignal,
  call: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  return withDeadline({ ms: CALL_DEADLINE_MS, late, parent: stopping }, call);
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
