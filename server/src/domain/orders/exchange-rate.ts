import type { PriceHistory } from '../market/price-history.ts';
import { sessionOf } from '../market/sessions.ts';
import { Exact } from '../money/exact.ts';
import { dayOf, daysBetween, type Day } from '../time/day.ts';
import type { Instant } from '../time/instant.ts';
import { ACCOUNT_CURRENCY } from './account.ts';

/** Longer than any closure of the currency market. */
export const RATE_LASTS_DAYS = 5;
const RATE_DIGITS = 8;

export interface ExchangeRate {
  currency: string;
  /** For one unit of the currency. */
  usd: string;
  /** Null for USD itself. */
  source: string | null;
  date: Day;
}

export interface RateSeries {
  history: PriceHistory;
  /** It gives units of the currency for one USD. */
  inverted: boolean;
  source: string;
}

/** The symbols that may hold a currency's rate, best first. */
export function rateSymbolsOf(currency: string): { symbol: string; inverted: boolean }[] {
  return [
    { symbol: `${currency}USD=X`, inverted: false },
    { symbol: `USD${currency}=X`, inverted: true },
    { symbol: `${currency}=X`, inverted: true },
  ];
}

/** The latest rate that was known at the instant; null if there is none, or it is too old. */
export function rateAt(
  currency: string,
  series: RateSeries | null,
  at: Instant,
): ExchangeRate | null {
  if (currency === ACCOUNT_CURRENCY)
    return { currency, usd: '1', source: null, date: dayOf(at, 'UTC') };
  if (!series) return null;
  const { instrument, bars } = series.history;
  const day = dayOf(at, instrument.timeZone);
  const bar = bars.findLast(
    ({ date, unfinished }) =>
      date < day || (date === day && (unfinished || sessionOf(instrument, day).closesAt <= at)),
  );
  if (!bar || daysBetween(bar.date, day) > RATE_LASTS_DAYS) return null;
  const usd = series.inverted ? Exact.div(1, bar.close) : new Exact(bar.close);
  return {
    currency,
    usd: usd.toSignificantDigits(RATE_DIGITS).toFixed(),
    source: `${instrument.symbol}, ${series.source}`,
    date: bar.date,
  };
}
