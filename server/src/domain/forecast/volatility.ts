import { sampleStandardDeviation } from 'simple-statistics';
import type { Bar } from '../market/price-history.ts';

/**
 * The sample deviation of the last daily log returns, scaled by the square root of `overDays`.
 * Null with too few bars, or with a price that has no logarithm, as oil futures once did.
 */
export function volatilityOf(
  bars: readonly Bar[],
  returnCount: number,
  overDays: number,
): number | null {
  const prices = bars.slice(-returnCount - 1).map((bar) => bar.adjustedClose);
  if (prices.length <= returnCount || prices.some((price) => price <= 0)) return null;
  const returns = prices.slice(1).map((price, index) => Math.log(price / (prices[index] ?? price)));
  return sampleStandardDeviation(returns) * Math.sqrt(overDays);
}
