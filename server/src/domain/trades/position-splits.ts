import type { Decimal } from 'decimal.js';
import type { Split } from '../market/price-history.ts';
import { Exact } from '../money/exact.ts';
import { daysBetween, type Day } from '../time/day.ts';
import type { StatedSplit } from './trade.ts';

/** A broker books a split up to this long before or after the market's date for it. */
const SAME_SPLIT_DAYS = 7;

export type PositionSplit = Pick<StatedSplit, 'date' | 'ratio' | 'addedShares'>;

/** Oldest first, each once. The market's word wins, since it does not depend on the record being whole. */
export function splitsOf(
  market: readonly Split[],
  stated: readonly StatedSplit[],
  today: Day,
): PositionSplit[] {
  const splits: PositionSplit[] = market
    .filter(({ date }) => date <= today)
    .map(({ date, ratio }) => ({ date, ratio: String(ratio), addedShares: null }));
  for (const split of stated) {
    const known = splits.some(
      ({ date }) => Math.abs(daysBetween(date, split.date)) <= SAME_SPLIT_DAYS,
    );
    if (!known && split.date <= today) splits.push(split);
  }
  return splits.toSorted((one, other) => one.date.localeCompare(other.date));
}

/** New shares for each old one; null where added shares cannot have come from that holding. */
export function ratioOf({ ratio, addedShares }: PositionSplit, held: Decimal): Decimal | null {
  if (ratio !== null) return new Exact(ratio);
  if (addedShares === null || held.isZero()) return null;
  const implied = held.plus(addedShares).div(held);
  return implied.gt(0) ? implied : null;
}
