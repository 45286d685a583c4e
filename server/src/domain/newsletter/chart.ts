import { barsOnBasisOf, type PriceHistory } from '../market/price-history.ts';
import type { Day } from '../time/day.ts';

/** About six weeks: enough to show what an ordinary day is like. */
export const CHART_DAYS = 30;

/** The closes up to that day, on its share basis. None if the prices lack the day. */
export function closesUpTo({ bars, splits }: PriceHistory, day: Day): number[] {
  const end = bars.findLastIndex(({ date }) => date === day) + 1;
  const shown = bars.slice(Math.max(0, end - CHART_DAYS), end);
  return barsOnBasisOf(shown, splits, day).map(({ close }) => close);
}

/** From 0 for the lowest to 1 for the highest. */
export function heightsOf(closes: readonly number[]): number[] {
  const [low, high] = [Math.min(...closes), Math.max(...closes)];
  return closes.map((close) => (high > low ? (close - low) / (high - low) : 0.5));
}
