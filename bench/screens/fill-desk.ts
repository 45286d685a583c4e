import { z } from 'zod';
import { apiOf, collect, type Api } from '../../server/test/support/api.ts';
import { mutate } from '../../server/test/support/mutate.ts';
import { importerOf, manyTrades } from '../../server/test/support/trade-files.ts';
import type { DatabaseEnvironment } from '../database.ts';
import { daysAgo, lastUnusualDay, withPool, withServer } from '../seeding.ts';
import { copyRuns } from './copy-runs.ts';

const [REPLAYS, LIVE, EXPLANATIONS] = [60, 20, 20];
const REAL_RUNS = REPLAYS + LIVE + EXPLANATIONS;

async function makeRuns(api: Api, symbols: string[]): Promise<void> {
  const symbolOf = (index: number) => symbols[index % symbols.length] ?? '';
  for (let index = 0; index < REPLAYS + LIVE; index += 1) {
    const asOf = index < REPLAYS ? `${daysAgo(20 + (index % 7))}T00:00:00Z` : null;
    await api.finish('analyze', { symbols: [symbolOf(index)], asOf });
  }
  for (let index = 0; index < EXPLANATIONS; index += 1) {
    const symbol = symbolOf(index);
    await api.finish('explain', { symbol, date: await lastUnusualDay(api, symbol) });
  }
}

/** Something for each of the other screens. */
async function useTheRest(api: Api, symbols: string[]): Promise<void> {
  const ends = api.subscribe(
    `subscription ($after: String) { feed(after: $after, topics: [BACKTEST, AUTOPILOT_SESSION, SCAN]) { topic subject {
      ... on Backtest { finishedAt } ... on AutopilotSession { finishedAt } ... on Scan { finishedAt } } } }`,
    { after: await api.query('{ feedCursor }') },
  );
  for (const symbol of symbols.slice(0, 5)) {
    await mutate(api, 'watchlistAdd', `symbol: "${symbol}"`);
    const order = `symbol: "${symbol}", side: BUY, notional: "500", idempotencyKey: "${symbol}"`;
    await mutate(api, 'orderPlace', order);
  }
  const period = `from: "${daysAgo(400)}", to: "${daysAgo(30)}"`;
  await mutate(api, 'backtestStart', `symbols: ${JSON.stringify(symbols.slice(0, 3))}, ${period}`);
  await mutate(api, 'autopilotSessionStart', 'dryRun: true');
  await mutate(api, 'scanStart', `symbols: ${JSON.stringify(symbols)}`);
  const event = z.object({
    topic: z.string(),
    subject: z.object({ finishedAt: z.string().nullable() }),
  });
  const waiting = new Set(['BACKTEST', 'AUTOPILOT_SESSION', 'SCAN']);
  await collect(ends, (next) => {
    const { topic, subject } = event.parse(next);
    if (subject.finishedAt !== null) waiting.delete(topic);
    return waiting.size === 0;
  });
}

/** Gives the owner so many runs and trades, on the demo market. */
export async function fillDesk(
  environment: DatabaseEnvironment,
  { runs, trades }: { runs: number; trades: number },
): Promise<void> {
  await withServer(environment, (server, symbols) => makeRuns(apiOf(server), symbols));
  await withPool(environment, (pool) => copyRuns(pool, runs / REAL_RUNS - 1));
  await withServer(environment, async (server, symbols) => {
    await useTheRest(apiOf(server), symbols);
    const webhook = `name: "Unused", url: "${server.url}", topics: [CLOCK]`;
    await mutate(apiOf(server), 'webhookCreate', webhook);
    const report = await importerOf(server).add(manyTrades(trades, symbols));
    z.object({ added: z.literal(trades) }).parse(report);
  });
}
