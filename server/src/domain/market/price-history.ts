import type { Decimal } from 'decimal.js';
import { countBefore } from '../lists/count-before.ts';
import { Exact, toPrice } from '../money/exact.ts';
import type { Day } from '../time/day.ts';
import { DAY_MS, type Instant } from '../time/instant.ts';
import type { Dividend } from './dividends.ts';
import type { Instrument } from './instrument.ts';

/** One trading day. Prices and volume are adjusted for every split that the source knows. */
export interface Bar {
  date: Day;
  open: number;
  high: number;
  low: number;
  close: number;
  /** Adjusted for dividends too. Returns come from this. */
  adjustedClose: number;
  /** Null where the source gives none. */
  volume: number | null;
  /** The source took it while the session was still open. */
  unfinished: boolean;
}

export interface Split {
  /** The first day of trading on the new basis. */
  date: Day;
  /** New shares for each old one. */
  ratio: number;
}

/** All that one fetch gave. It is replaced whole, because sources rewrite history at each split. */
export interface PriceHistory {
  instrument: Instrument;
  /** Oldest first, one for each date. */
  bars: Bar[];
  /** Every split that `bars` is adjusted for, so it can hold some later than the last bar. */
  splits: Split[];
  /** Oldest first, one for each ex-date. */
  dividends: Dividend[];
  /** When an unfinished bar was taken, where that was before it was fetched. */
  takenAt?: Instant;
}

export interface Quote {
  /** As traded at the time, in the instrument's currency. */
  price: number;
  /** On the same share basis as `price`. */
  previousClose: number | null;
  at: Instant;
  /** Of the price's trading day, where its source gives them. */
  open?: number | null;
  high?: number | null;
  low?: number | null;
  volume?: number | null;
  /** Its source gives only the day, so `at` is that session's close, or its open until then. */
  endOfDay?: boolean;
}

/** Longer than any ordinary closure, such as a holiday beside a weekend. */
export const STALE_AFTER_DAYS = 6;
export const STALE_AFTER_MS = STALE_AFTER_DAYS * DAY_MS;

/** Multiplies a split-adjusted price into the price as it traded on that day. */
export function asTradedFactor(splits: readonly Split[], day: Day): number {
  return splits.reduce((factor, split) => (split.date > day ? factor * split.ratio : factor), 1);
}

/** A split-adjusted price as it traded on that day, for money to be counted in. */
export function asTradedPrice(price: number, splits: readonly Split[], day: Day): Decimal {
  return toPrice(Exact.mul(price, asTradedFactor(splits, day)));
}

/** The bars on the share basis of one day: as a chart drawn that day would have shown them. */
export function barsOnBasisOf(bars: readonly Bar[], splits: readonly Split[], day: Day): Bar[] {
  const factor = asTradedFactor(splits, day);
  return bars.map((bar) => ({
    ...bar,
    open: bar.open * factor,
    high: bar.high * factor,
    low: bar.low * factor,
    close: bar.close * factor,
    adjustedClose: bar.adjustedClose * factor,
    volume: bar.volume === null ? null : bar.volume / factor,
  }));
}

/** Which is also the index of the first bar on or after the day. */
export function barsBefore(bars: readonly Bar[], day: Day): number {
  return countBefore(bars, ({ date }) => date >= day);
}
