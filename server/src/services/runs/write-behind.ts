/**
 * A run's writes, which its graph does not wait for: the next model call leaves while the last
 * result is being stored. They commit in order, so what a crash leaves is always a true beginning
 * of the run. The first failure stops the run and every later write.
 */
export class WriteBehind {
  readonly #onFailure: (error: unknown) => void;
  readonly #others: Promise<unknown>[] = [];
  #last: Promise<void> = Promise.resolve();
  #failure: { error: unknown } | undefined;

  constructor(onFailure: (error: unknown) => void) {
    this.#onFailure = onFailure;
  }

  inOrder(write: () => Promise<void>): void {
    this.#last = this.#last
      .then(() => (this.#failure ? undefined : write()))
      .catch((error: unknown) => this.#fail(error));
  }

  /** For a write that has no place in the order, and must happen even when the run is stopping. */
  beside(write: Promise<unknown>): void {
    this.#others.push(write.catch((error: unknown) => this.#fail(error)));
  }

  /** Rejects with the first failure. */
  async drain(): Promise<void> {
    await Promise.all([this.#last, ...this.#others]);
    if (this.#failure) throw this.#failure.error;
  }

  #fail(error: unknown): void {
    this.#failure ??= { error };
    this.#onFailure(error);
  }
}
