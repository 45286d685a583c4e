import { onTestFinished, vi } from 'vitest';
import { VENDOR_ADAPTERS } from '../../src/adapters/vendor/vendor-adapters.ts';
import { createYahooSource } from '../../src/adapters/yahoo/yahoo-source.ts';
import type { Environment } from '../../src/settings/settings.ts';
import { knownHistory, marketOver } from './market-over.ts';
import { memoryLedger, sourcesOver } from './sources-over.ts';
import { memoryCache } from './stub-source.ts';
import { startYahooServer, type YahooListing } from './yahoo-server.ts';

/** For one test: the service over the real adapter and a loopback Yahoo, with the date held still. */
export async function loopbackYahoo(
  realNow: string,
  listings: YahooListing[] = [],
  environment: Environment = {},
) {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(realNow) });
  const server = await startYahooServer(listings);
  onTestFinished(async () => {
    vi.useRealTimers();
    await server.close();
  });
  const cache = memoryCache();
  const ledger = memoryLedger();
  const startSources = () =>
    sourcesOver({ YAHOO_BASE_URL: server.url, ...environment }, { cache, ledger });
  /** Another process on the same cache. */
  const start = (options: Parameters<typeof marketOver>[1] = {}) =>
    marketOver(createYahooSource({ baseUrl: server.url }), {
      live: true,
      cache,
      sources: startSources(),
      vendors: VENDOR_ADAPTERS,
      ...options,
    });
  const market = start();
  return {
    server,
    cache,
    ledger,
    sources: startSources(),
    market,
    start,
    history: async (symbol: string) => (await knownHistory(market, symbol)).value,
    pass: (ms: number) => void vi.setSystemTime(Date.now() + ms),
  };
}
