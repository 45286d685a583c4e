import type { Sourced } from '../../src/domain/market/sourced.ts';
import type { PriceHistory } from '../../src/domain/market/price-history.ts';
import type { MarketData } from '../../src/ports/market-data.ts';
import type { MarketSource } from '../../src/ports/market-source.ts';
import { createMarketData, type MarketDataOptions } from '../../src/services/market/market-data.ts';
import { memoryCache, stubSource } from './stub-source.ts';

type Options = Partial<MarketDataOptions> & { live?: boolean; now?: string };

/** The market data service over one real source, on real time unless `now` is given. */
export function marketOver(source: MarketSource, { live = false, now, ...rest }: Options = {}) {
  return createMarketData({
    demo: stubSource('Demo market'),
    real: { source, live },
    cache: memoryCache(),
    clock: { now: () => (now === undefined ? Date.now() : Date.parse(now)) },
    timeoutMs: () => 20_000,
    ...rest,
  });
}

export async function knownHistory(
  market: MarketData,
  symbol: string,
): Promise<Sourced<PriceHistory>> {
  const history = await market.history(symbol);
  if (!history) throw new Error(`No source knows ${symbol}.`);
  return history;
}

export const ALL_TIME = { from: 0, to: Date.parse('2100-01-01') };
