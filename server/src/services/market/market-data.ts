import {
  ExpectedError,
  InvalidInputError,
  UnavailableError,
} from '../../domain/failures/refusals.ts';
import { isSimulated, type InstrumentMatch } from '../../domain/market/instrument.ts';
import { bestMatches } from '../../domain/market/search-rank.ts';
import { normalizeSymbol, symbolIn } from '../../domain/market/symbols.ts';
import type { Clock } from '../../ports/clock.ts';
import type { MarketCache } from '../../ports/market-cache.ts';
import type { MarketData } from '../../ports/market-data.ts';
import type { MarketSource } from '../../ports/market-source.ts';
import type { Sources } from '../sources/sources.ts';
import { createSourceReader } from './source-reader.ts';

export interface MarketDataOptions {
  demo: MarketSource;
  /** Null when offline with no folder. */
  real: { source: MarketSource; live: boolean } | null;
  /** The vendors, for a live source. */
  sources?: Sources;
  cache: MarketCache;
  clock: Clock;
  timeoutMs: () => number;
}

/** Longer than any company's name. */
const MAX_QUERY_LENGTH = 100;

/** Sends `.DEMO` symbols to the demo market, and all others to the real source. */
export function createMarketData(options: MarketDataOptions): MarketData {
  const { clock, timeoutMs } = options;
  const sources = options.real?.live ? options.sources : undefined;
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

  function readerOf(symbol: string): MarketData {
    if (isSimulated(symbol)) return demo;
    if (real) return real;
    throw new UnavailableError(
      `Market data for ${symbol} is unavailable because OFFLINE is set. Unset it to use Yahoo ` +
        'Finance, set MARKET_DATA_DIR to a folder of price files, or try ACME.DEMO.',
    );
  }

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
    quote: async (instrument) => readerOf(instrument.symbol).quote(instrument),
    fundamentals: async (instrument, asOf) =>
      readerOf(instrument.symbol).fundamentals(instrument, asOf),
    headlines: async (instrument, window) =>
      readerOf(instrument.symbol).headlines(instrument, window),
    earningsDates: async (instrument) => readerOf(instrument.symbol).earningsDates(instrument),
    socialPosts: async (instrument, window) =>
      readerOf(instrument.symbol).socialPosts(instrument, window),
  };
}
