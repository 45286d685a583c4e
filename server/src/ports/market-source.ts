import type { ListedSymbol } from '../domain/discovery/survey.ts';
import type { Candle, MinuteResolution } from '../domain/market/candles.ts';
import type { Fundamentals } from '../domain/market/fundamentals.ts';
import type { Instrument, InstrumentMatch } from '../domain/market/instrument.ts';
import type { PriceHistory, Quote } from '../domain/market/price-history.ts';
import type { Article, SocialPost, TimeWindow } from '../domain/news/article.ts';
import type { Day } from '../domain/time/day.ts';
import type { Instant } from '../domain/time/instant.ts';

/** Symbols to screen, which one request gives. */
export interface SymbolList {
  name: string;
  read: (signal: AbortSignal) => Promise<ListedSymbol[]>;
}

/**
 * One supplier of market data. Symbols arrive normalised. The caller caches, bounds the time of
 * each call, and cuts away what lies outside the window or after market time.
 */
export interface MarketSource {
  /** For people, such as "Yahoo Finance". */
  readonly name: string;
  /** A live source's describe the real present, whatever the market time. */
  readonly lists?: readonly SymbolList[];
  /** Null when the symbol is unknown here. */
  history(
    symbol: string,
    signal: AbortSignal,
    /** It may leave out the bars before this day. */
    from?: Day,
  ): Promise<PriceHistory | null>;
  /** A source of daily bars has none, and its last close stands as the quote. */
  quote?(instrument: Instrument, signal: AbortSignal): Promise<Quote | null>;
  /** In the instrument's currency; null with none. */
  minuteCandles?(
    instrument: Instrument,
    asked: TimeWindow & { resolution: MinuteResolution },
    signal: AbortSignal,
  ): Promise<Candle[] | null>;
  search(query: string, signal: AbortSignal): Promise<InstrumentMatch[]>;
  fundamentals(
    instrument: Instrument,
    asOf: Instant,
    signal: AbortSignal,
  ): Promise<Fundamentals | null>;
  headlines(instrument: Instrument, window: TimeWindow, signal: AbortSignal): Promise<Article[]>;
  /** Articles about anything, by keywords in which a leading minus excludes. */
  searchNews?(keywords: string, signal: AbortSignal): Promise<Article[]>;
  earningsDates(instrument: Instrument, signal: AbortSignal): Promise<Day[]>;
  socialPosts?(
    instrument: Instrument,
    window: TimeWindow,
    signal: AbortSignal,
  ): Promise<SocialPost[]>;
}
