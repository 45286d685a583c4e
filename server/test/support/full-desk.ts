import { vi } from 'vitest';
import { z } from 'zod';
import { apiOf, type Api } from './api.ts';
import { backtesterOf } from './backtests.ts';
import { startModelServer } from './model-server.ts';
import { mutate } from './mutate.ts';
import { advanceClock } from './practice.ts';
import { scannerOf } from './scans.ts';
import { settingsOf } from './settings-api.ts';
import type { TestServer } from './test-server.ts';
import { importerOf } from './trade-files.ts';
import { traderOf } from './trader.ts';

/** Nearly four weeks before `JUMP`. Start the server's practice clock here. */
export const FULL_DESK_START = '2026-04-10T12:00:00Z';
/** An unusual day of the demo market, with news. */
const JUMP = { symbol: 'NIMB.DEMO', date: '2026-05-05' };
const SYMBOLS = [JUMP.symbol, 'ACME.DEMO', 'VOLM.DEMO', 'KEST.DEMO', 'FERN.DEMO'];

const page = z.object({ nodes: z.tuple([z.object({ id: z.string() })]) });
const newest = async (api: Api, list: string) =>
  page.parse(await api.query(`{ ${list} { nodes { id } } }`)).nodes[0].id;

async function analyzeByModel(api: Api): Promise<void> {
  const model = await startModelServer();
  const settings = settingsOf(api);
  await settings.save({ LLM_BASE_URL: model.baseUrl, LLM_MODEL: 'test-model' });
  await api.finish('analyze', { symbols: [JUMP.symbol], depth: 'FAST' });
  await settings.reset();
  await model.close();
}

async function tradeForAMonth(server: TestServer, api: Api): Promise<void> {
  const sample = z
    .object({ text: z.string() })
    .parse(await api.query('{ sampleTradesFile { text } }'));
  await importerOf(server).add(sample.text);
  const trader = traderOf(api);
  for (const symbol of SYMBOLS.slice(0, 3)) {
    await trader.place({ symbol, notional: '4000' });
    await mutate(api, 'watchlistAdd', `symbol: "${symbol}"`);
  }
  await api.finish('analyze', { symbols: SYMBOLS });
  for (let week = 0; week < 4; week += 1) await advanceClock(api, 'WEEK');
  const limit = { type: 'LIMIT', limitPrice: '5', timeInForce: 'UNTIL_CANCELLED' };
  await trader.place({ symbol: JUMP.symbol, quantity: '10', ...limit });
}

async function runTheNewsroom(api: Api): Promise<void> {
  await mutate(api, 'coverageAdd', `symbols: ${JSON.stringify(SYMBOLS)}`);
  await scannerOf(api).finish({ date: JUMP.date });
  const draft = await newest(api, 'drafts(first: 1)');
  await mutate(api, 'draftApprove', `id: "${draft}", revision: 1`);
}

async function scheduleDryRuns(api: Api): Promise<void> {
  await mutate(api, 'autopilotUpdate', 'candidateCount: 2');
  await mutate(api, 'autopilotSessionStart', 'dryRun: true');
  const completed = () => newest(api, 'autopilotSessions(first: 1, status: [COMPLETED])');
  await vi.waitFor(completed, { timeout: 60_000, interval: 200 });
  await mutate(api, 'autopilotUpdate', 'mode: DRY_RUN');
}

/** Uses a desk as its owner would for a month, so that no screen is empty. Gives ids for addresses. */
export async function fillDesk(server: TestServer) {
  const api = apiOf(server);
  await tradeForAMonth(server, api);
  await runTheNewsroom(api);
  await scheduleDryRuns(api);
  await analyzeByModel(api);
  await mutate(api, 'chatSend', 'text: "What do I keep doing wrong?"');
  await mutate(api, 'apiKeyCreate', 'name: "Spreadsheet", scopes: [READ]');
  await mutate(api, 'webhookCreate', `name: "Fills", url: "${server.url}/hook", topics: [ORDER]`);
  const backtester = backtesterOf(api);
  const backtest = await backtester.finish({
    symbols: SYMBOLS,
    from: '2026-01-05',
    to: '2026-04-01',
  });
  const [decided] = await backtester.decisions(backtest, 'id');
  return {
    symbol: JUMP.symbol,
    explanation: await api.finish('explain', JUMP),
    analysis: await api.finish('analyze', { symbols: SYMBOLS.slice(0, 2), depth: 'MAX' }),
    decision: await newest(api, 'decisions(first: 1, finalAction: BUY)'),
    move: await newest(api, `moves(first: 1, symbol: "${JUMP.symbol}")`),
    session: await newest(api, 'autopilotSessions(first: 1)'),
    backtest,
    backtestDecision: String(decided?.id),
  };
}

export type Subjects = Awaited<ReturnType<typeof fillDesk>>;
