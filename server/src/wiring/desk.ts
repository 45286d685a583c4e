import { readTradeFile } from '../adapters/broker-files/read-trade-file.ts';
import { realClock } from '../adapters/clock/real-clock.ts';
import { COMPANIES } from '../adapters/demo/companies.ts';
import { sampleTrades } from '../adapters/demo/sample-trades.ts';
import { createMem0 } from '../adapters/mem0/mem0.ts';
import { createEmbedder } from '../adapters/openai/embedder.ts';
import { createLanguageModel } from '../adapters/openai/language-model.ts';
import { publishedPrices } from '../adapters/prices/price-list.ts';
import { createProbes } from '../adapters/probes/probes.ts';
import { createWebhookSender } from '../adapters/webhooks/webhook-sender.ts';
import { readChargesSince } from '../db/cost/call-rows.ts';
import { createReplyCache } from '../db/cost/reply-cache.ts';
import { openEventLog } from '../db/events/event-log.ts';
import { createLeases } from '../db/leases.ts';
import { openQueue, type RunScope } from '../db/queue.ts';
import type { OnStop } from '../jobs/start-jobs.ts';
import { Accounts } from '../services/accounts/accounts.ts';
import { Budgets } from '../services/cost/budget.ts';
import { seedDemo } from '../services/demo/seed-demo.ts';
import type { Desk } from '../services/desk.ts';
import { ImportRelay } from '../services/imports/import-relay.ts';
import { RunningImports } from '../services/imports/running-imports.ts';
import { IncognitoRuns } from '../services/incognito/incognito-runs.ts';
import { openEndpointLimiter } from '../services/limits/endpoint-limiter.ts';
import { openMemories } from '../services/memories/open-memories.ts';
import { openPracticeClock } from '../services/practice/practice-clock.ts';
import { openTextRelay } from '../services/runs/run-text.ts';
import { MarketRefresher } from '../services/trades/market-refresher.ts';
import { Records } from '../services/trades/records.ts';
import { ensureProfiles } from '../services/users/profiles.ts';
import { FIELDS } from '../settings/fields.ts';
import { endpointOf } from '../settings/model-endpoints.ts';
import { signInOf } from '../settings/sign-in.ts';
import { wireBrokers } from './brokers.ts';
import { wireMarkets } from './markets.ts';
import type { Storage } from './storage.ts';

/** What servers and workers both need. */
export async function openDesk(storage: Storage, scope: RunScope, onStop: OnStop): Promise<Desk> {
  const { settings, logger, metrics, database, notifications, savedSettings } = storage;
  const { prisma, pool } = database;
  const leases = createLeases(database, logger);
  const limiter = await openEndpointLimiter(prisma, notifications, logger);
  onStop(() => limiter.close());

  const marketsAt = wireMarkets(settings, prisma, metrics.onSourceRequest);
  const profiles = await ensureProfiles(prisma);
  // On the real clock, since a practice clock can stand before the demo trader's first trade.
  await seedDemo(prisma, profiles.DEMO.id, {
    market: marketsAt(realClock, false).market,
    clock: realClock,
    sampleTrades,
  });

  const start = settings.get(FIELDS.now);
  const past =
    start === null ? null : await openPracticeClock({ prisma, notifications, logger }, start);
  onStop(() => past?.close());
  const clock = past?.clock ?? realClock;
  const markets = marketsAt(clock, past !== null);
  const { market } = markets;
  const records = new Records(prisma, clock, past?.practice.id ?? null);
  const tradedMarkets = new MarketRefresher({ prisma, market, records, leases, clock, logger });
  onStop(() => tradedMarkets.stop());
  const memories = await openMemories(
    { prisma, leases, settings, savedSettings, logger },
    { createMem0, createEmbedder },
  );
  onStop(() => memories.stop());
  const accounts = await Accounts.open({ prisma, notifications, logger }, signInOf(settings));
  onStop(() => accounts.close());
  return {
    accounts,
    ...markets,
    records,
    sampleTrades,
    demoCompanies: COMPANIES.map(({ symbol }) => symbol),
    tradedMarkets,
    memories,
    prisma,
    leases,
    notifications,
    clock,
    practice: past?.practice ?? null,
    settings,
    savedSettings,
    logger,
    trading: await wireBrokers(storage, market, clock),
    incognito: new IncognitoRuns({ signIn: signInOf(settings).required }),
    probes: createProbes(limiter),
    webhookSender: createWebhookSender(),
    readTradeFile,
    runningImports: await RunningImports.open(
      database.embedded ? null : new ImportRelay(notifications, logger),
    ),
    models: {
      settings,
      client: metrics.countCalls(
        createLanguageModel((role) => endpointOf(settings, role), limiter),
      ),
      prices: publishedPrices,
      budgets: new Budgets(settings, (since, payer) => readChargesSince(prisma, since, payer)),
      cache: createReplyCache(prisma),
    },
    events: await openEventLog(pool, notifications, logger),
    text: await openTextRelay(notifications),
    queue: await openQueue(database, logger, scope),
  };
}
