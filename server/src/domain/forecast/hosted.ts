import type { Forecast } from '../decisions/decision.ts';
import type { Bar } from '../market/price-history.ts';
import { plural } from '../text/formats.ts';

/** The context that both hosted models read in full. */
const MAX_HOSTED_CLOSES = 512;

/** Finer than any quote, and coarse enough that a rescaled series is the same series. */
const SIGNIFICANT_DIGITS = 7;

/** No honest point forecast lies this many noise bands away… */
const ABSURD_BANDS = 10;
/** …but a calm price has a band so thin that an ordinary error would pass ten of them. */
const ABSURD_RATIO = 1.25;

/** What a hosted model is asked. Only the closes and the horizon leave the machine. */
export interface ForecastQuestion {
  /** Finished sessions, oldest first. */
  closes: number[];
  /** Its horizon and noise band hold for every method, and it answers when no other does. */
  trend: Forecast;
}

export interface ForecastAnswer {
  forecast: Forecast;
  /** The vendor that answered; null for the local trend. */
  vendor: string | null;
  /** For each method that is preferred to it and has a key: why it did not answer. */
  passedOver: string[];
}

/** One adjusted series, scaled to end at the last close, so no split or dividend shows as a move. */
export function hostedCloses(bars: readonly Bar[]): number[] {
  const last = bars.at(-1);
  if (!last) return [];
  const scale = last.close / last.adjustedClose;
  return bars
    .slice(bars.findLastIndex(({ adjustedClose }) => adjustedClose <= 0) + 1)
    .slice(-MAX_HOSTED_CLOSES)
    .map(({ adjustedClose }) => Number((adjustedClose * scale).toPrecision(SIGNIFICANT_DIGITS)));
}

/** Why these prices, one for each session ahead, are no answer to the question; null if they are. */
export function flawOf(
  path: readonly number[],
  { closes, trend }: ForecastQuestion,
): string | null {
  if (path.length !== trend.tradingDays)
    return `its forecast has ${path.length} ${plural(path.length, 'price')} instead of ${trend.tradingDays}`;
  if (!path.every((price) => Number.isFinite(price)))
    return 'its forecast has a price that is not a number';
  if (path.some((price) => price <= 0)) return 'its forecast has a price of zero or less';
  const last = closes.at(-1) ?? Number.NaN;
  const reach = Math.max(Math.log(ABSURD_RATIO), ABSURD_BANDS * trend.noiseBand);
  // No price is named: this reaches the source's health, where it could give a private symbol away.
  return path.every((price) => Math.abs(Math.log(price / last)) <= reach)
    ? null
    : 'its forecast is too far from the last close to be believed';
}

/** For a path without a flaw. */
export function hostedForecast(
  method: string,
  path: readonly number[],
  { closes, trend }: ForecastQuestion,
): Forecast {
  const expectedReturn = (path.at(-1) ?? Number.NaN) / (closes.at(-1) ?? Number.NaN) - 1;
  return { ...trend, method, expectedReturn };
}
