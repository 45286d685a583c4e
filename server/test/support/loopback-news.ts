import { onTestFinished, vi } from 'vitest';
import { createDemoSource } from '../../src/adapters/demo/demo-source.ts';
import { NEWS_VENDORS } from '../../src/adapters/vendor/vendor-requests.ts';
import { createYahooSource } from '../../src/adapters/yahoo/yahoo-source.ts';
import { HOUR_MS } from '../../src/domain/time/instant.ts';
import type { ArticleStore } from '../../src/ports/article-store.ts';
import { createMarketData } from '../../src/services/market/market-data.ts';
import { createNews } from '../../src/services/news/news.ts';
import { startNewsServers, type NewsVendor } from './news-servers.ts';
import { recentListing } from './recent-listing.ts';
import { memoryLedger, sourcesOver } from './sources-over.ts';
import { instrumentOf, memoryCache } from './stub-source.ts';
import { startYahooServer, type YahooListing } from './yahoo-server.ts';

export const ZORVEX = instrumentOf('ZRVX', { name: 'Zorvex Inc.' });
const NOW = Date.parse('2025-03-12T18:00Z');
export const hoursAgo = (hours: number) => NOW - hours * HOUR_MS;
export const LAST_WEEK = { from: hoursAgo(168), to: NOW };

const pass = (ms: number) => void vi.setSystemTime(Date.now() + ms);

function memoryStore(): ArticleStore {
  const rows = new Map<string, NonNullable<Awaited<ReturnType<ArticleStore['find']>>>>();
  return {
    keep: async (all, fetchedAt) =>
      all.forEach((value) => rows.set(value.id, { value, fetchedAt })),
    find: async (id) => rows.get(id) ?? null,
  };
}

/** For one test: the news over the real adapters and five loopback vendors, with the date held still. */
export async function loopbackNews(keyed?: readonly NewsVendor[]) {
  vi.useFakeTimers({ toFake: ['Date'], now: NOW });
  const yahooStories: NonNullable<YahooListing['news']> = [];
  const listing = { ...recentListing(ZORVEX.symbol), name: ZORVEX.name, news: yahooStories };
  const [yahoo, vendors] = await Promise.all([startYahooServer([listing]), startNewsServers()]);
  onTestFinished(async () => {
    vi.useRealTimers();
    await Promise.all([yahoo.close(), vendors.close()]);
  });
  const [cache, ledger, store] = [memoryCache(), memoryLedger(), memoryStore()];

  /** Another process on the same database, perhaps with a practice clock. */
  function start(marketTime?: number) {
    const clock = { now: () => marketTime ?? Date.now() };
    const environment = { YAHOO_BASE_URL: yahoo.url, ...vendors.environment(keyed) };
    const parts = {
      demo: createDemoSource(clock),
      real: { source: createYahooSource({ baseUrl: yahoo.url }), live: true },
      sources: sourcesOver(environment, { cache, ledger }),
      clock,
      timeoutMs: () => 20_000,
    };
    const market = createMarketData({ ...parts, cache, newsFeeds: NEWS_VENDORS.feeds });
    const news = createNews({ ...parts, market, store }, NEWS_VENDORS);
    return { market, news, sources: parts.sources };
  }

  return { ...vendors, ...start(), yahoo, yahooStories, cache, start, pass };
}
