import { lastSessionDay } from '../market/calendar.ts';
import { asTradedFactor, type PriceHistory } from '../market/price-history.ts';
import { sessionOf } from '../market/sessions.ts';
import { missesSession } from '../market/stale-quote.ts';
import { Exact, toPrice } from '../money/exact.ts';
import type { Day } from '../time/day.ts';
import { MINUTE_MS, type Instant } from '../time/instant.ts';
import { rateAt, type ExchangeRate, type RateSeries } from './exchange-rate.ts';

/** Longer than the delay of any exchange's free quotes. */
export const QUOTE_DELAY_MS = 30 * MINUTE_MS;

/** All that the market says of one symbol, for valuing and filling orders. */
export interface Pricing {
  history: PriceHistory;
  /** The latest, as traded. */
  price: string;
  at: Instant;
  /** The price's trading day, which is always that of the last bar. */
  day: Day;
  source: string;
  /** The source failed, and this is the last that it gave. */
  fallback: boolean;
  /** Null for USD, and where no source has the rate. */
  rates: RateSeries | null;
}

export function rateOf({ history, rates }: Pricing, at: Instant): ExchangeRate | null {
  return rateAt(history.instrument.currency, rates, at);
}

/** How many shares on the later day one share of the earlier has become. */
export function splitRatio({ splits }: PriceHistory, from: Day, to: Day) {
  return Exact.div(asTradedFactor(splits, from), asTradedFactor(splits, to)).toSignificantDigits(
    15,
  );
}

/** A price of one day, as it reads on the share basis of another. */
export function priceOnBasis(history: PriceHistory, price: string, from: Day, to: Day): string {
  const ratio = splitRatio(history, from, to);
  return ratio.eq(1) ? price : toPrice(Exact.div(price, ratio)).toFixed();
}

/** Why the price is too old to trade on; null when it is no older than the last session's close. */
export function stalenessOf(pricing: Pricing, now: Instant): string | null {
  const { instrument } = pricing.history;
  const latest = `the latest price of ${instrument.symbol} is from ${pricing.day}`;
  if (pricing.fallback) return `${pricing.source} is not answering, and ${latest}`;
  const expected = lastSessionDay(instrument, now);
  const cutShort =
    pricing.history.bars.at(-1)?.unfinished === true &&
    pricing.at < sessionOf(instrument, expected).closesAt - QUOTE_DELAY_MS;
  if (pricing.day === expected && cutShort) return `${latest}, before that session's close`;
  if (!missesSession(instrument, pricing, now)) return null;
  return `${latest}, and the last session was ${expected}`;
}
