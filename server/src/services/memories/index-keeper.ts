import type { Leases } from '../../db/leases.ts';
import { MINUTE_MS, SECOND_MS } from '../../domain/time/instant.ts';
import { waitAtMost } from '../../ports/deadline.ts';
import { Rejects, type MeaningIndex } from './meaning-index.ts';

/** For what another process stored. */
const LOOK_EVERY_MS = 30 * SECOND_MS;
const FIRST_RETRY_MS = SECOND_MS;
const LONGEST_RETRY_MS = 5 * MINUTE_MS;
/** A service in good health answers in less. A slower one goes on in the background. */
const PATIENCE_MS = SECOND_MS;

/** Keeps an index up to date in the background, one round at a time in all processes. */
export class IndexKeeper {
  /** Why the last round did not finish; null if it did. */
  problem: string | null = null;
  readonly #index: MeaningIndex;
  readonly #leases: Leases;
  readonly #describe: (error: unknown) => string;
  readonly #stopping = new AbortController();
  #last: Promise<void> = Promise.resolve();
  #next: Promise<void> | null = null;
  #timer: NodeJS.Timeout | undefined;
  #failures = 0;

  constructor(index: MeaningIndex, leases: Leases, describe: (error: unknown) => string) {
    this.#index = index;
    this.#leases = leases;
    this.#describe = describe;
  }

  /** Resolves after a round that began after the call. It never rejects. */
  wake(): Promise<void> {
    this.#next ??= this.#last.then(() => this.#round());
    this.#last = this.#next;
    return this.#next;
  }

  /** Waits a moment for the round, unless the service is known to be failing. */
  async catchUp(): Promise<void> {
    const round = this.wake();
    if (this.problem === null) await waitAtMost(PATIENCE_MS, round);
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    await this.#last;
    clearTimeout(this.#timer);
  }

  async #round(): Promise<void> {
    const { signal } = this.#stopping;
    this.#next = null;
    clearTimeout(this.#timer);
    const rejects = new Rejects();
    const advance = async () => {
      while (!signal.aborted && (await this.#index.advance(rejects, signal)));
    };
    try {
      // A second process would take a copy that is still on its way for lost, and send it again.
      await this.#leases.inTurn('index of memories', advance, signal);
      if (rejects.last) throw rejects.last;
      [this.problem, this.#failures] = [null, 0];
    } catch (error) {
      if (signal.aborted) return;
      this.problem = this.#describe(error);
      this.#failures += 1;
    }
    const retryMs = Math.min(FIRST_RETRY_MS * 2 ** (this.#failures - 1), LONGEST_RETRY_MS);
    const waitMs = this.#failures === 0 ? LOOK_EVERY_MS : retryMs;
    if (!signal.aborted) this.#timer = setTimeout(() => void this.wake(), waitMs).unref();
  }
}
