import { linearRegression } from 'simple-statistics';
import type { Forecast } from '../decisions/decision.ts';
import type { Bar } from '../market/price-history.ts';
import { volatilityOf } from './volatility.ts';

/** About a quarter: long enough to steady the slope, short enough to follow a turn. */
export const TREND_DAYS = 60;

/**
 * Carries the least-squares slope of the log price forward from the last price. Starting from the
 * fitted line instead would predict a jump back to that line. Null where the band is unknown.
 */
export function trendForecast(bars: readonly Bar[], tradingDays: number): Forecast | null {
  const noiseBand = volatilityOf(bars, TREND_DAYS, tradingDays);
  if (noiseBand === null) return null;
  const points = bars.slice(-TREND_DAYS).map((bar, day) => [day, Math.log(bar.adjustedClose)]);
  const slope = linearRegression(points).m;
  return {
    method: `${TREND_DAYS}-day log-linear trend`,
    tradingDays,
    expectedReturn: Math.expm1(slope * tradingDays),
    noiseBand,
  };
}
