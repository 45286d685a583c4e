import type { Instrument } from '../../src/domain/market/instrument.ts';
import type { CachedValue, MarketCache } from '../../src/ports/market-cache.ts';
import type { MarketSource } from '../../src/ports/market-source.ts';

/** A US stock, unless told otherwise. */
export function instrumentOf(symbol: string, details: Partial<Instrument> = {}): Instrument {
  return {
    symbol,
    name: symbol,
    aliases: [],
    type: 'EQUITY',
    currency: 'USD',
    timeZone: 'America/New_York',
    sector: null,
    ...details,
  };
}

/** A source that knows nothing but what it is given. */
export function stubSource(name: string, answers: Partial<MarketSource> = {}): MarketSource {
  return {
    name,
    history: async () => null,
    search: async () => [],
    fundamentals: async () => null,
    headlines: async () => [],
    earningsDates: async () => [],
    ...answers,
  };
}

/** Values pass through JSON, as they do in the database. */
export function memoryCache(): MarketCache & { entries: Map<string, CachedValue> } {
  const entries = new Map<string, CachedValue>();
  return {
    entries,
    get: async (key) => entries.get(key) ?? null,
    async put(key, { value, fetchedAt }) {
      const stored: unknown = JSON.parse(JSON.stringify(value));
      entries.set(key, { value: stored, fetchedAt });
    },
  };
}
