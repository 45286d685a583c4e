import type { Fundamentals } from '../domain/market/fundamentals.ts';
import type { Instrument, InstrumentMatch } from '../domain/market/instrument.ts';
import type { PriceHistory, Quote } from '../domain/market/price-history.ts';
import type { Sourced } from '../domain/market/sourced.ts';
import type { Article, SocialPost, TimeWindow } from '../domain/news/article.ts';
import type { Day } from '../domain/time/day.ts';
import type { Instant } from '../domain/time/instant.ts';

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
  quote(instrument: Instrument): Promise<Sourced<Quote | null>>;
  /** By symbol or name, best first, over the demo market and the real source. */
  search(query: string): Promise<InstrumentMatch[]>;
  /** The latest figures that were public by `asOf`. */
  fundamentals(instrument: Instrument, asOf: Instant): Promise<Sourced<Fundamentals | null>>;
  /** Newest first, duplicates included. Every one has a `publishedAt` inside the window. */
  headlines(instrument: Instrument, window: TimeWindow): Promise<Sourced<Article[]>>;
  /** Past and scheduled report dates, oldest first. */
  earningsDates(instrument: Instrument): Promise<Sourced<Day[]>>;
  /** Newest first; empty where the source has none. */
  socialPosts(instrument: Instrument, window: TimeWindow): Promise<Sourced<SocialPost[]>>;
}
