// The one place that wires adapters to services.
import { destination, pino } from 'pino';
import { createAlpacaBroker } from './adapters/alpaca/alpaca-broker.ts';
import { createKeylessBroker } from './adapters/alpaca/keyless-broker.ts';
import { readTradeFile } from './adapters/broker-files/read-trade-file.ts';
import { createBuiltInBroker } from './adapters/built-in/built-in-broker.ts';
import { realClock } from './adapters/clock/real-clock.ts';
import { COMPANIES } from './adapters/demo/companies.ts';
import { createDemoSource } from './adapters/demo/demo-source.ts';
import { sampleTrades } from './adapters/demo/sample-trades.ts';
import { createFolderSource } from './adapters/folder/folder-source.ts';
import { createKeychain } from './adapters/keychain/keychain.ts';
import { createMem0 } from './adapters/mem0/mem0.ts';
import { timeGpt } from './adapters/nixtla/nixtla.ts';
import { searchOlostep } from './adapters/olostep/olostep.ts';
import { createEmbedder } from './adapters/openai/embedder.ts';
import { createLanguageModel } from './adapters/openai/language-model.ts';
import { publishedPrices } from './adapters/prices/price-list.ts';
import { chronos } from './adapters/tsfm/tsfm.ts';
import { createProbes } from './adapters/probes/probes.ts';
import { NEWS_VENDORS } from './adapters/vendor/news-vendors.ts';
import { MARKET_VENDORS } from './adapters/vendor/market-vendors.ts';
import { PROBES } from './adapters/vendor/probes.ts';
import { createYahooSource } from './adapters/yahoo/yahoo-source.ts';
import { readChargesSince } from './db/cost/call-rows.ts';
import { createReplyCache } from './db/cost/reply-cache.ts';
import { openDatabase } from './db/database.ts';
import { openEventLog } from './db/events/event-log.ts';
import { createMarketCache } from './db/market/market-cache.ts';
import { createArticleStore } from './db/news/article-store.ts';
import { withBoundedNews } from './db/news/bounded-cache.ts';
import { Notifications } from './db/notifications.ts';
import { createBookStore } from './db/orders/book-store.ts';
import { openQueue, type RunScope } from './db/queue.ts';
import { createSourceLedger } from './db/sources/source-ledger.ts';
import { SECOND_MS } from './domain/time/instant.ts';
import { openListener } from './http/listener.ts';
import { createRoutes } from './http/routes.ts';
import { startJobs, type OnStop } from './jobs/start-jobs.ts';
import type { Clock } from './ports/clock.ts';
import { Budgets } from './services/cost/budget.ts';
import { seedDemo } from './services/demo/seed-demo.ts';
import type { Desk } from './services/desk.ts';
import { createDiscovery } from './services/discovery/discovery.ts';
import { RunningImports } from './services/imports/running-imports.ts';
import { IncognitoRuns } from './services/incognito/incognito-runs.ts';
import { openEndpointLimiter } from './services/limits/endpoint-limiter.ts';
import { createMarketData } from './services/market/market-data.ts';
import { openMemories } from './services/memories/open-memories.ts';
import { createNews } from './services/news/news.ts';
import { readPrices } from './services/orders/read-pricing.ts';
import { createTrading } from './services/orders/trading.ts';
import { openPracticeClock } from './services/practice/practice-clock.ts';
import { createHostedResearch } from './services/runs/hosted-research.ts';
import { openTextRelay } from './services/runs/run-text.ts';
import { SavedSettings } from './services/settings/saved-settings.ts';
import { createSources, NO_CACHE } from './services/sources/sources.ts';
import { MarketRefresher } from './services/trades/market-refresher.ts';
import { Records } from './services/trades/records.ts';
import { ensureProfiles } from './services/users/profiles.ts';
import { alpacaOf, alpacaProblemOf } from './settings/alpaca.ts';
import { checkCombinations } from './settings/combinations.ts';
import { dataDirOf } from './settings/data-dir.ts';
import { disableLibraryTracing, mayHaveKeychain } from './settings/environment.ts';
import { FIELDS } from './settings/fields.ts';
import { endpointOf } from './settings/model-endpoints.ts';
import type { Settings } from './settings/settings.ts';

const ALPACA_TIMEOUT_MS = 10 * SECOND_MS;

export interface Candor {
  url: string;
  desk: Desk;
  stop(): Promise<void>;
}

function realSourceOf(settings: Settings) {
  const folder = settings.get(FIELDS.marketDataDir);
  if (folder !== null) return { source: createFolderSource(folder), live: false };
  const baseUrl = settings.get(FIELDS.yahooBaseUrl);
  if (settings.get(FIELDS.offline) && baseUrl === null) return null;
  return { source: createYahooSource({ baseUrl }), live: true };
}

function alpacaBrokerOf(settings: Settings) {
  const problem = alpacaProblemOf(settings);
  if (problem !== null && settings.get(FIELDS.now) === null) return createKeylessBroker(problem);
  const connection = alpacaOf(settings);
  // Alpaca fills at today's prices, which a practice in the past must never meet.
  if (!connection || (settings.get(FIELDS.now) !== null && !connection.loopback)) return null;
  return createAlpacaBroker(connection, {
    offline: settings.get(FIELDS.offline),
    timeoutMs: ALPACA_TIMEOUT_MS,
  });
}

/** Servers that share a Postgres share no keychain. */
function keychainOf(settings: Settings) {
  if (settings.get(FIELDS.databaseUrl) !== null || !settings.get(FIELDS.useKeychain)) return null;
  return createKeychain({ dataDir: dataDirOf(settings), reachable: mayHaveKeychain() });
}

async function wire(
  settings: Settings,
  scope: RunScope,
  onStop: OnStop,
): Promise<Omit<Candor, 'stop'>> {
  const logger = pino(
    { level: settings.get(FIELDS.logLevel) },
    destination({ dest: 2, sync: true }),
  );
  const listener = await openListener(settings.get(FIELDS.host), settings.get(FIELDS.port));
  onStop(() => listener.close());

  const database = await openDatabase(
    { url: settings.get(FIELDS.databaseUrl), dataDir: dataDirOf(settings) },
    logger,
  );
  onStop(() => database.close());
  const { prisma, pool } = database;
  const notifications = await Notifications.open(pool, logger);
  onStop(() => notifications.close());
  const savedSettings = await SavedSettings.open(
    { prisma, notifications, settings, logger },
    keychainOf(settings),
  );
  onStop(() => savedSettings.close());
  await savedSettings.follow(
    () => settings.get(FIELDS.logLevel),
    (level) => (logger.level = level),
  );
  const limiter = await openEndpointLimiter(prisma, notifications, logger);
  onStop(() => limiter.close());

  const real = realSourceOf(settings);
  const cache = withBoundedNews(prisma, createMarketCache(prisma));
  const sources = createSources({
    settings,
    ledger: createSourceLedger(prisma),
    cache,
    probes: PROBES,
  });
  const timeoutMs = () => settings.get(FIELDS.marketTimeoutSeconds) * SECOND_MS;
  const marketAt = (clock: Clock, incognito = false) =>
    createMarketData({
      demo: createDemoSource(clock),
      real,
      sources: incognito ? sources.incognito() : sources,
      vendors: MARKET_VENDORS,
      cache: incognito ? NO_CACHE : cache,
      clock,
      newsFeeds: NEWS_VENDORS.feeds,
      timeoutMs,
    });
  const profiles = await ensureProfiles(prisma);
  // On the real clock, since a practice clock can stand before the demo trader's first trade.
  await seedDemo(prisma, profiles.DEMO.id, {
    market: marketAt(realClock),
    clock: realClock,
    sampleTrades,
  });

  const start = settings.get(FIELDS.now);
  const past =
    start === null ? null : await openPracticeClock({ prisma, notifications, logger }, start);
  onStop(() => past?.close());
  const clock = past?.clock ?? realClock;
  const market = marketAt(clock);
  const records = new Records(prisma, clock, past?.practice.id ?? null);
  const tradedMarkets = new MarketRefresher({ prisma, market, records, clock, logger });
  onStop(() => tradedMarkets.stop());
  const memories = await openMemories(
    { prisma, settings, savedSettings, logger },
    { createMem0, createEmbedder },
  );
  onStop(() => memories.stop());
  const desk: Desk = {
    records,
    sampleTrades,
    demoCompanies: COMPANIES.map(({ symbol }) => symbol),
    tradedMarkets,
    memories,
    prisma,
    notifications,
    clock,
    practice: past?.practice ?? null,
    settings,
    savedSettings,
    logger,
    sources,
    market,
    news: createNews(
      {
        market,
        store: createArticleStore(prisma),
        demo: createDemoSource(clock),
        real,
        sources,
        clock,
        timeoutMs,
      },
      NEWS_VENDORS,
    ),
    discovery: createDiscovery({
      demo: createDemoSource(clock),
      real,
      folder: settings.get(FIELDS.marketDataDir),
      practising: past !== null,
      sources,
      cache,
      clock,
      timeoutMs,
    }),
    trading: createTrading({
      builtIn: (accountId) =>
        createBuiltInBroker({
          store: createBookStore(prisma, accountId),
          pricesOf: (symbol) => readPrices(market, symbol),
          clock,
        }),
      alpaca: null,
      realClock,
    }),
    privateMarket: () => marketAt(clock, true),
    hostedResearch: createHostedResearch(sources, {
      forecasters: [timeGpt, chronos],
      searchSocial: searchOlostep,
    }),
    incognito: new IncognitoRuns(),
    probes: createProbes(limiter),
    readTradeFile,
    runningImports: new RunningImports(),
    models: {
      settings,
      client: createLanguageModel((role) => endpointOf(settings, role), limiter),
      prices: publishedPrices,
      budgets: new Budgets(settings, (since) => readChargesSince(prisma, since)),
      cache: createReplyCache(prisma),
    },
    marketSourceName: real?.source.name ?? null,
    events: await openEventLog(pool, notifications, logger),
    text: await openTextRelay(notifications),
    queue: await openQueue(database, logger, scope),
  };
  await savedSettings.follow(
    () => [alpacaOf(settings), alpacaProblemOf(settings)],
    () => (desk.trading.alpaca = alpacaBrokerOf(settings)),
  );
  const routes = await createRoutes(desk, profiles, logger);
  onStop(() => routes.close());
  onStop(() => desk.incognito.dropAll());

  await startJobs(desk, { scope, embedded: database.embedded }, onStop);
  listener.serve(routes);
  return { url: listener.url, desk };
}

/** Resolves once the server is ready. Throws `SetupError`, having released all that it took. */
export async function startCandor(
  settings: Settings,
  scope: RunScope = 'all runs',
): Promise<Candor> {
  disableLibraryTracing();
  checkCombinations(settings);
  const closers: Parameters<OnStop>[0][] = [];
  async function stop(): Promise<void> {
    for (const close of closers.splice(0).toReversed()) await close();
  }
  try {
    return { ...(await wire(settings, scope, (close) => closers.push(close))), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
