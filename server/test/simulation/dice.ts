import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** The only source of chance in a history. */
export function createDice(seed: number) {
  const generator = xoroshiro128plus(seed);
  generator.jump(); // Or neighbouring seeds would begin alike.
  const between = (low: number, high: number) => low + (high - low) * uniformFloat64(generator);
  const whole = (least: number, most: number) => Math.floor(between(least, most + 1));
  return {
    between,
    whole,
    chance: (share: number) => between(0, 1) < share,
    pick<Item>(items: readonly Item[]): Item {
      const item = items[whole(0, items.length - 1)];
      if (item === undefined) throw new Error('There is nothing to pick from.');
      return item;
    },
  };
}

export type Dice = ReturnType<typeof createDice>;
