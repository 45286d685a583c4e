import { createHash } from 'node:crypto';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** Changing it would rewrite every demo price, and users' stored decisions rest on those. */
const SEED = 'candor demo market';

export type Choices<Item> = readonly [Item, ...Item[]];

export interface Draws {
  /** Uniform, from `low` up to but not including `high`. */
  between(low: number, high: number): number;
  /** A whole number, both ends included. */
  whole(low: number, high: number): number;
  chance(probability: number): boolean;
  pick<Item>(choices: Choices<Item>): Item;
}

/** A stream of its own for each key, so that no value depends on what was asked before. */
export function drawsFor(...key: (string | number)[]): Draws {
  const digest = createHash('sha256')
    .update([SEED, ...key].join('/'))
    .digest();
  const generator = xoroshiro128plusFromState([0, 4, 8, 12].map((at) => digest.readInt32BE(at)));
  const between = (low: number, high: number) => low + (high - low) * uniformFloat64(generator);
  const whole = (low: number, high: number) => Math.floor(between(low, high + 1));
  return {
    between,
    whole,
    chance: (probability) => between(0, 1) < probability,
    pick: (choices) => choices[whole(0, choices.length - 1)] ?? choices[0],
  };
}
