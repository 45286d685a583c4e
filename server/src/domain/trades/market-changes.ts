import { addDays, dayOf, type Day } from '../time/day.ts';
import type { TradedMarket } from './traded-market.ts';

/** A trade's time can lie this far past the start of its day. */
const HEADLINE_REACH_DAYS = 3;
const EVER: Day = '';

const differ = (one: unknown, other: unknown) =>
  one !== other && JSON.stringify(one) !== JSON.stringify(other);

/** The one or two items at the place where the lists part; none if they are alike. */
function parting<Item>(one: readonly Item[], other: readonly Item[]): Item[] {
  for (let index = 0; index < Math.max(one.length, other.length); index += 1)
    if (differ(one[index], other[index]))
      return [one[index], other[index]].filter((item) => item !== undefined);
  return [];
}

function firstChange(before?: TradedMarket, after?: TradedMarket): Day | undefined {
  if (!before || !after) return EVER;
  if (differ(before.instrument, after.instrument) || differ(before.splits, after.splits))
    return EVER;
  return [
    ...parting(before.bars, after.bars).map(({ date }) => date),
    ...parting(before.headlines, after.headlines).map(({ publishedAt }) =>
      addDays(dayOf(publishedAt, 'UTC'), -HEADLINE_REACH_DAYS),
    ),
  ].toSorted()[0];
}

/** For each symbol whose market differs, a day before which no trade can have seen the difference. */
export function marketChanges(
  before: ReadonlyMap<string, TradedMarket>,
  after: ReadonlyMap<string, TradedMarket>,
): Map<string | null, Day> {
  const changes = new Map<string | null, Day>();
  for (const symbol of new Set([...before.keys(), ...after.keys()])) {
    const day = firstChange(before.get(symbol), after.get(symbol));
    if (day !== undefined) changes.set(symbol, day);
  }
  return changes;
}
