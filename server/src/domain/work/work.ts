/** A long computation that yields now and then, so that whoever drives it can let other work in. */
export type Work<Result> = Generator<void, Result, void>;

export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
