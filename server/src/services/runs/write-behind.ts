/**
 * Replies arrive in bursts, and on the embedded database each write blocks the process. So writes
 * wait for this much quiet, in which the next calls leave, but never for longer than the limit.
 */
const QUIET_MS = 25;
const LONGEST_WAIT_MS = 150;

/**
 * A run's writes, which its graph does not wait for. They commit in order, so what a crash
 * leaves is always a true beginning of the run. The first failure stops the run and every later one.
 */
export class WriteBehind {
  readonly #onFailure: (error: unknown) => void;
  #last: Promise<unknown> = Promise.resolve();
  #failure: { error: unknown } | undefined;
  #lull: { reached: Promise<void>; end: () => void; quiet: NodeJS.Timeout } | undefined;

  constructor(onFailure: (error: unknown) => void) {
    this.#onFailure = onFailure;
  }

  inOrder(write: () => Promise<void>): void {
    this.regardless(async () => (this.#failure ? undefined : write()));
  }

  /** For a write that must happen even when the run is stopping, such as what a call cost. */
  regardless(write: () => Promise<unknown>): void {
    this.#postpone();
    // One at a time, and pausing at each new burst, so that a call's own reads never queue behind many.
    this.#last = this.#last
      .then(() => this.#lull?.reached)
      .then(write)
      .catch((error: unknown) => this.#fail(error));
  }

  /** As `regardless`, for writes that need none before them, and so can share a statement. */
  together(write: () => Promise<unknown>): void {
    const written = this.lull()
      .then(write)
      .catch((error: unknown) => this.#fail(error));
    this.#last = Promise.all([this.#last, written]);
  }

  /** For a read that can wait, so that it too holds up no call. */
  async lull(): Promise<void> {
    this.#postpone();
    await this.#lull?.reached;
  }

  /** Writes all that waits, at once. Rejects with the first failure. */
  async drain(): Promise<void> {
    this.#lull?.end();
    await this.#last;
    if (this.#failure) throw this.#failure.error;
  }

  #postpone(): void {
    if (this.#lull) {
      this.#lull.quiet.refresh();
      return;
    }
    let release: (() => void) | undefined;
    const reached = new Promise<void>((resolve) => (release = resolve));
    const end = () => {
      clearTimeout(quiet);
      clearTimeout(limit);
      this.#lull = undefined;
      release?.();
    };
    const [quiet, limit] = [setTimeout(end, QUIET_MS), setTimeout(end, LONGEST_WAIT_MS)];
    this.#lull = { reached, end, quiet };
  }

  #fail(error: unknown): void {
    this.#failure ??= { error };
    this.#onFailure(error);
  }
}
