import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

export type Chance = ReturnType<typeof seededChance>;

export function seededChance(seed: number) {
  const generator = xoroshiro128plus(seed);
  // The first draws from a small seed are all near one value.
  generator.jump();
  const between = (low: number, high: number) => low + (high - low) * uniformFloat64(generator);
  function pick<Item>(items: readonly Item[]): Item {
    const item = items[Math.floor(between(0, items.length))];
    if (item === undefined) throw new Error('There is nothing to pick from.');
    return item;
  }
  return { between, pick };
}
