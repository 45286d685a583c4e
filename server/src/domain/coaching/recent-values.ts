import { countBefore } from '../lists/count-before.ts';

/** Enough for steady quantiles, and few enough to follow a trader who changes. */
const KEPT = 50;

/** The latest values of a series. */
export class RecentValues {
  #inTurn: number[] = [];
  #sorted: number[] = [];

  get count(): number {
    return this.#sorted.length;
  }

  copy(): RecentValues {
    const copy = new RecentValues();
    [copy.#inTurn, copy.#sorted] = [[...this.#inTurn], [...this.#sorted]];
    return copy;
  }

  /** The same for two that will give the same from here on. */
  digest(): string {
    return `${this.#inTurn.join()} ${this.#sorted.join()}`;
  }

  add(value: number): void {
    const sorted = this.#sorted;
    sorted.splice(
      countBefore(sorted, (each) => each >= value),
      0,
      value,
    );
    this.#inTurn.push(value);
    const oldest = this.#inTurn.length > KEPT ? this.#inTurn.shift() : undefined;
    if (oldest !== undefined) sorted.splice(sorted.indexOf(oldest), 1);
  }

  /** NaN with no values, so that no comparison with it holds. */
  quantile(share: number): number {
    return this.#sorted[Math.floor(share * this.count)] ?? NaN;
  }
}
