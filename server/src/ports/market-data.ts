import type { Candles, Resolution } from '../domain/market/candles.ts';
import type { Fundamentals } from '../domain/market/fundamentals.ts';
import type { Instrument, InstrumentMatch } from '../domain/market/instrument.ts';
import type { PriceHistory, Quote } from '../domain/market/price-history.ts';
import type { Sourced } from '../domain/market/sourced.ts';
import type { SocialPost, TimeWindow } from '../domain/news/article.ts';
import type { Headlines, PlaceOf } from '../domain/news/merge.ts';
import type { VendorId } from '../domain/sources/vendors.ts';
import type { Day } from '../domain/time/day.ts';
import type { Instant } from '../domain/time/instant.ts';

/** How sparing a request for headlines is with small quotas. */
export interface NewsThrift {
  /** It spends none. */
  plentifulOnly?: boolean;
  /** Nobody waits for it, so it leaves half of each. */
  background?: boolean;
  /** It has been asked already. */
  without?: VendorId;
  /** Nothing later is of use unless it has only a date, so it must not pass for coverage. */
  neededUntil?: Instant;
  /** Which to keep where a live source has too many. Default: the newest. */
  placeOf?: PlaceOf;
}

export interface QuoteWishes {
  /** It is asked first, if it is in use and has the listing. */
  prefer?: VendorId;
  /** No vendor of end-of-day prices is asked. */
  forOrder?: boolean;
  /** One of many, or asked again and again: it leaves half of every quota, and waits for none. */
  background?: boolean;
}

/**
 * The market as agents and services see it: routed to the right source, cached and bounded in time.
 * An outage throws `UnavailableError`, and a broken file or a malformed symbol `InvalidInputError`.
 */
export interface MarketData {
  /**
   * Takes a symbol as people type it (` nvda `, `$NVDA`, `BRK.B`), and gives null when no source
   * knows it. No bar is later than market time; only the last can be unfinished.
   */
  history(symbol: string): Promise<Sourced<PriceHistory> | null>;
  /** The same, but it may hold only the last year or so: enough to measure the latest days. */
  recentHistory(symbol: string): Promise<Sourced<PriceHistory> | null>;
  quote(instrument: Instrument, wishes?: QuoteWishes): Promise<Sourced<Quote | null>>;
  /** Those whose period overlaps the window, oldest first. The last may be under way. */
  candles(instrument: Instrument, resolution: Resolution, window: TimeWindow): Promise<Candles>;
  /** By symbol or name, best first, over the demo market and the real source. */
  search(query: string): Promise<InstrumentMatch[]>;
  /** The latest figures that were public by `asOf`. */
  fundamentals(instrument: Instrument, asOf: Instant): Promise<Sourced<Fundamentals | null>>;
  /** Newest first, each published inside the window. Only live sources' copies of a story are merged. */
  headlines(instrument: Instrument, window: TimeWindow, thrift?: NewsThrift): Promise<Headlines>;
  /** Past and scheduled report dates, oldest first. */
  earningsDates(instrument: Instrument): Promise<Sourced<Day[]>>;
  /** Newest first; empty where the source has none. */
  socialPosts(instrument: Instrument, window: TimeWindow): Promise<Sourced<SocialPost[]>>;
}
