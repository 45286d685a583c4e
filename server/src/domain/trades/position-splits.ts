import type { Decimal } from 'decimal.js';
import type { Split } from '../market/price-history.ts';
import { Exact } from '../money/exact.ts';
import { daysBetween, type Day } from '../time/day.ts';
import type { StatedSplit } from './trade.ts';

/** A broker books a split up to this long before or after the market's date for it. */
const SAME_SPLIT_DAYS = 7;

export type PositionSplit = Pick<StatedSplit, 'date' | 'ratio' | 'addedShares'>;

const isSame = (one: { date: Day }, other: { date: Day }) =>
  Math.abs(daysBetween(one.date, other.date)) <= SAME_SPLIT_DAYS;

/** Added shares give way to the ratio that the market has for any listing of the security. */
export function withMarketRatio(split: StatedSplit, market: readonly Split[]): StatedSplit {
  const known = split.ratio === null && market.find((other) => isSame(other, split));
  return known ? { ...split, ratio: String(known.ratio), addedShares: null } : split;
}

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
    const known = splits.some((other) => isSame(other, split));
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
