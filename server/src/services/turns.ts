import { RefusedError } from '../domain/failures/refusals.ts';

/** One piece of work at a time for each key, in this process, with a bound on those that wait. */
export class Turns {
  readonly #lines = new Map<string, { last: Promise<unknown>; length: number }>();
  readonly #longest: number;
  readonly #whenFull: string;

  constructor(longest = Infinity, whenFull = '') {
    this.#longest = longest;
    this.#whenFull = whenFull;
  }

  async take<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
    const line = this.#lines.get(key) ?? { last: Promise.resolve(), length: 0 };
    if (line.length >= this.#longest) throw new RefusedError(this.#whenFull);
    const result = line.last.then(work, work);
    line.last = result;
    line.length += 1;
    this.#lines.set(key, line);
    try {
      return await result;
    } finally {
      line.length -= 1;
      if (line.length === 0) this.#lines.delete(key);
    }
  }
}
