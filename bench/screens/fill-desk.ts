import { pino } from 'pino';
import { z } from 'zod';
import { openDatabase } from '../../server/src/db/database.ts';
import { apiOf, collect, type Api } from '../../server/test/support/api.ts';
import { serveCandor } from '../../server/test/support/candor-process.ts';
import { importerOf, manyTrades } from '../../server/test/support/trade-files.ts';
import { copyRuns } from './copy-runs.ts';

const [REPLAYS, LIVE, EXPLANATIONS] = [60, 20, 20];
const REAL_RUNS = REPLAYS + LIVE + EXPLANATIONS;
const DAY_MS = 86_400_000;

export const daysAgo = (days: number) =>
  new Date(Date.now() - days * DAY_MS).toISOString().slice(0, 10);

async function mutate(api: Api, name: string, input: string): Promise<void> {
  const result = await api.query(
    `mutation { ${name}(input: ${input}) { ... on Error { message } } }`,
  );
  z.strictObject({}).parse(result);
}

async function lastUnusualDay(api: Api, symbol: string) {
  const query = `{ instrument(symbol: "${symbol}") { anomalies(from: "${daysAgo(300)}", to: "${daysAgo(2)}") { date } } }`;
  const { anomalies } = z
    .object({ anomalies: z.array(z.object({ date: z.string() })) })
    .parse(await api.query(query));
  return anomalies
    .map(({ date }) => date)
    .toSorted()
    .at(-1);
}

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
    await mutate(api, 'watchlistAdd', `{ symbol: "${symbol}" }`);
    const order = `{ symbol: "${symbol}", side: BUY, notional: "500", idempotencyKey: "${symbol}" }`;
    await mutate(api, 'orderPlace', order);
  }
  const period = `from: "${daysAgo(400)}", to: "${daysAgo(30)}"`;
  await mutate(
    api,
    'backtestStart',
    `{ symbols: ${JSON.stringify(symbols.slice(0, 3))}, ${period} }`,
  );
  await mutate(api, 'autopilotSessionStart', '{ dryRun: true }');
  await mutate(api, 'scanStart', `{ symbols: ${JSON.stringify(symbols)} }`);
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

async function withServer(
  environment: { DATA_DIR: string },
  work: (server: { url: string }, symbols: string[]) => Promise<void>,
): Promise<void> {
  const server = await serveCandor({ ...environment, WEBHOOK_ALLOW_PRIVATE: 'true' });
  try {
    await work(server, z.array(z.string()).parse(await apiOf(server).query('{ demoSymbols }')));
  } finally {
    await server.kill('SIGTERM');
  }
}

/** Gives the owner so many runs and trades, on the demo market. */
export async function fillDesk(
  environment: { DATA_DIR: string; DATABASE_URL: string | undefined },
  { runs, trades }: { runs: number; trades: number },
): Promise<void> {
  await withServer(environment, (server, symbols) => makeRuns(apiOf(server), symbols));
  const location = { url: environment.DATABASE_URL ?? null, dataDir: environment.DATA_DIR };
  const database = await openDatabase(location, pino({ level: 'error' }));
  await copyRuns(database.pool, runs / REAL_RUNS - 1).finally(() => database.close());
  await withServer(environment, async (server, symbols) => {
    await useTheRest(apiOf(server), symbols);
    const webhook = `{ name: "Unused", url: "${server.url}", topics: [CLOCK] }`;
    await mutate(apiOf(server), 'webhookCreate', webhook);
    const report = await importerOf(server).add(manyTrades(trades, symbols));
    z.object({ added: z.literal(trades) }).parse(report);
  });
}
