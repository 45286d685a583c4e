import { createDemoSource } from '../adapters/demo/demo-source.ts';
import { createFolderSource } from '../adapters/folder/folder-source.ts';
import { searchOlostep } from '../adapters/olostep/olostep.ts';
import { VENDOR_ADAPTERS } from '../adapters/vendor/vendor-adapters.ts';
import { PROBES, NEWS_VENDORS, FORECASTERS } from '../adapters/vendor/vendor-requests.ts';
import { createYahooSource } from '../adapters/yahoo/yahoo-source.ts';
import type { PrismaClient } from '../db/generated/prisma/client.ts';
import { createMarketCache } from '../db/market/market-cache.ts';
import { createArticleStore } from '../db/news/article-store.ts';
import { withBoundedNews } from '../db/news/bounded-cache.ts';
import { createSourceLedger } from '../db/sources/source-ledger.ts';
import { SECOND_MS } from '../domain/time/instant.ts';
import type { Clock } from '../ports/clock.ts';
import { createDiscovery } from '../services/discovery/discovery.ts';
import { createMarketData } from '../services/market/market-data.ts';
import { createNews } from '../services/news/news.ts';
import { createHostedResearch } from '../services/runs/hosted-research.ts';
import type { RequestWatcher } from '../services/sources/gate.ts';
import { createSources, NO_CACHE } from '../services/sources/sources.ts';
import { FIELDS } from '../settings/fields.ts';
import type { Settings } from '../settings/settings.ts';

function realSourceOf(settings: Settings) {
  const folder = settings.get(FIELDS.marketDataDir);
  if (folder !== null) return { source: createFolderSource(folder), live: false };
  const baseUrl = settings.get(FIELDS.yahooBaseUrl);
  if (settings.get(FIELDS.offline) && baseUrl === null) return null;
  return { source: createYahooSource({ baseUrl }), live: true };
}

/** Gives the function that makes the desk's prices, news and research, as a clock shows them. */
export function wireMarkets(settings: Settings, prisma: PrismaClient, onRequest: RequestWatcher) {
  const real = realSourceOf(settings);
  const cache = withBoundedNews(prisma, createMarketCache(prisma));
  const sources = createSources({
    settings,
    ledger: createSourceLedger(prisma),
    cache,
    probes: PROBES,
    onRequest,
  });
  const timeoutMs = () => settings.get(FIELDS.marketTimeoutSeconds) * SECOND_MS;

  return function marketsAt(clock: Clock, practising: boolean) {
    const shared = () => ({ demo: createDemoSource(clock), real, sources, clock, timeoutMs });
    const vendors = { vendors: VENDOR_ADAPTERS, newsFeeds: NEWS_VENDORS.feeds };
    const market = createMarketData({ ...shared(), ...vendors, cache });
    const folder = settings.get(FIELDS.marketDataDir);
    return {
      sources,
      market,
      privateMarket: () =>
        createMarketData({
          ...shared(),
          ...vendors,
          sources: sources.incognito(),
          cache: NO_CACHE,
        }),
      news: createNews({ ...shared(), market, store: createArticleStore(prisma) }, NEWS_VENDORS),
      discovery: createDiscovery({ ...shared(), folder, practising, cache }),
      hostedResearch: createHostedResearch(sources, {
        forecasters: FORECASTERS,
        searchSocial: searchOlostep,
      }),
      marketSourceName: real?.source.name ?? null,
    };
  };
}
