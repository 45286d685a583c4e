import { ExpectedError, InvalidInputError } from '../../domain/failures/refusals.ts';
import {
  isSimulated,
  type Instrument,
  type InstrumentMatch,
} from '../../domain/market/instrument.ts';
import { bestMatches } from '../../domain/market/search-rank.ts';
import { normalizeSymbol, symbolIn } from '../../domain/market/symbols.ts';
import type { Clock } from '../../ports/clock.ts';
import type { MarketCache } from '../../ports/market-cache.ts';
import type { MarketData } from '../../ports/market-data.ts';
import type { MarketSource } from '../../ports/market-source.ts';
import type { NewsFeed } from '../../ports/news-vendors.ts';
import { liveHeadlines } from '../news/live-headlines.ts';
import type { MarketVendors } from '../../ports/market-vendor.ts';
import type { Sources } from '../sources/sources.ts';
import { createCandles } from './candles.ts';
import { createFundamentals } from './fundamentals.ts';
import type { Route } from './live-vendors.ts';
import { OFFLINE_SOURCE, offlineError } from './offline-source.ts';
import { createQuotes } from './quotes.ts';
import { createSourceReader, type SourceReader } from './source-reader.ts';

export interface MarketDataOptions {
  demo: MarketSource;
  /** Null when offline with no folder. */
  real: { source: MarketSource; live: boolean } | null;
  /** The vendors, for a live source. */
  sources?: Sources;
  vendors?: MarketVendors;
  newsFeeds?: readonly NewsFeed[];
  cache: MarketCache;
  clock: Clock;
  timeoutMs: () => number;
}

/** Longer than any company's name. */
const MAX_QUERY_LENGTH = 100;

/** Sends `.DEMO` symbols to the demo market, and all others to the real source. */
export function createMarketData(options: MarketDataOptions): MarketData {
  const { clock, timeoutMs } = options;
  const sources = options.real?.live === false ? undefined : options.sources;
  const demo = createSourceReader({
    source: options.demo,
    cache: null,
    followsClock: true,
    clock,
    timeoutMs,
  });
  const real =
    options.real &&
    createSourceReader({
      source: options.real.source,
      cache: options.real.live ? options.cache : null,
      gate: sources && (() => sources.gate('YAHOO')),
      followsClock: false,
      clock,
      timeoutMs,
    });

  function readerOf(symbol: string): SourceReader {
    if (isSimulated(symbol)) return demo;
    if (real) return real;
    throw offlineError(symbol);
  }

  const offline = createSourceReader({
    source: OFFLINE_SOURCE,
    cache: null,
    followsClock: false,
    clock,
    timeoutMs,
  });
  const vendors = sources ? { sources, adapters: options.vendors ?? {} } : null;
  const quote = createQuotes(vendors, clock);
  const fundamentals = createFundamentals(vendors, clock);
  const candles = createCandles(vendors, clock);

  /** Vendors know only real symbols, and only the present. */
  function routeOf({ symbol }: Instrument): Route {
    if (isSimulated(symbol)) return { own: demo, live: false };
    const own = real ?? offline;
    return { own, live: vendors !== null && own.inPresent() };
  }

  const ownHeadlines: MarketData['headlines'] = async (instrument, window) =>
    readerOf(instrument.symbol).headlines(instrument, window);
  const realHeadlines = sources
    ? liveHeadlines(ownHeadlines, { feeds: options.newsFeeds ?? [], sources, clock })
    : ownHeadlines;

  async function realMatches(query: string): Promise<InstrumentMatch[]> {
    if (isSimulated(query)) return [];
    return (await readerOf(query).search(query)).filter(({ symbol }) => !isSimulated(symbol));
  }

  async function search(text: string): Promise<InstrumentMatch[]> {
    if (text.length > MAX_QUERY_LENGTH) {
      throw new InvalidInputError(`A search takes at most ${MAX_QUERY_LENGTH} characters.`);
    }
    const query = symbolIn(text) ?? text.trim();
    if (query === '') return [];
    const simulated = await demo.search(query);
    const found = await realMatches(query).catch((error: unknown) => {
      // An empty list would say "no match", so a failure shows unless there is something to offer.
      if (simulated.length === 0 || !(error instanceof ExpectedError)) throw error;
      return [];
    });
    return bestMatches(query, [...found, ...simulated]);
  }

  return {
    search,
    async history(text) {
      const symbol = normalizeSymbol(text);
      return readerOf(symbol).history(symbol);
    },
    async recentHistory(text) {
      const symbol = normalizeSymbol(text);
      return readerOf(symbol).recentHistory(symbol);
    },
    quote: (instrument, wishes) => quote(instrument, routeOf(instrument), wishes),
    candles: (instrument, resolution, window) =>
      candles(instrument, routeOf(instrument), resolution, window),
    fundamentals: (instrument, asOf) => fundamentals(instrument, routeOf(instrument), asOf),
    headlines: (instrument, window, thrift) =>
      (isSimulated(instrument.symbol) ? ownHeadlines : realHeadlines)(instrument, window, thrift),
    earningsDates: async (instrument) => readerOf(instrument.symbol).earningsDates(instrument),
    socialPosts: async (instrument, window) =>
      readerOf(instrument.symbol).socialPosts(instrument, window),
  };
}
