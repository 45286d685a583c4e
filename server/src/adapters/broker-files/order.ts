import { addTo, type Groups } from '../../domain/lists/groups.ts';
import type { Day } from '../../domain/time/day.ts';
import type { Instant } from '../../domain/time/instant.ts';
import type { Fill } from './fills.ts';
import type { Format } from './format.ts';
import { eachInSlices } from './slices.ts';

/** Tells which way a file runs from the steps between its rows. */
export class Direction {
  #day: Day | null = null;
  #clockMs: number | null = null;
  #forward = 0;
  #back = 0;

  see(day: Day | null, clockMs: number | null): void {
    if (day === null) return;
    if (this.#day !== null && day !== this.#day) this.#step(day > this.#day);
    else if (clockMs !== null && this.#clockMs !== null && clockMs !== this.#clockMs)
      this.#step(clockMs > this.#clockMs);
    this.#clockMs = clockMs ?? (day === this.#day ? this.#clockMs : null);
    this.#day = day;
  }

  /** The format's own, unless the dates clearly say otherwise. */
  order(format: Format): Format['order'] {
    if (this.#forward > 2 * this.#back) return 'OLDEST_FIRST';
    return this.#back > 2 * this.#forward ? 'NEWEST_FIRST' : format.order;
  }

  #step(forward: boolean): void {
    if (forward) this.#forward += 1;
    else this.#back += 1;
  }
}

export interface TimedFill {
  fill: Fill;
  executedAt: Instant | null;
}

/** Buys, sells, shorts, covers: the order that invents no short. */
function rankOf({ side, effect }: Fill): number {
  if (side === 'BUY') return effect === 'CLOSES' ? 3 : 0;
  return effect === 'OPENS' ? 2 : 1;
}

/** Within a day, trades without a time come last, as they do when they are matched. */
export async function oldestFirst(
  fills: readonly TimedFill[],
  order: Format['order'],
): Promise<TimedFill[]> {
  const days: Groups<TimedFill> = new Map();
  await eachInSlices(order === 'NEWEST_FIRST' ? fills.toReversed() : fills, (timed) =>
    addTo(days, timed.fill.day, timed),
  );
  const sorted: TimedFill[] = [];
  const timeOf = ({ executedAt }: TimedFill) => executedAt ?? Number.MAX_SAFE_INTEGER;
  await eachInSlices([...days.keys()].toSorted(), (day) => {
    const inOrder = (days.get(day) ?? []).toSorted(
      (one, other) =>
        timeOf(one) - timeOf(other) || (order ? 0 : rankOf(one.fill) - rankOf(other.fill)),
    );
    for (const timed of inOrder) sorted.push(timed);
  });
  return sorted;
}
