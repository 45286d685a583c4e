import type { PrismaClient } from '../../db/generated/prisma/client.ts';
import { outdateRecord } from '../../db/trades/record-version.ts';
import { executionColumns } from '../../db/trades/trade-rows.ts';
import { marketColumn } from '../../db/trades/traded-symbols.ts';
import { DEFAULT_PERSONA_KEYS } from '../../domain/drafts/personas.ts';
import type { StepResult } from '../../domain/runs/step-result.ts';
import type { Day } from '../../domain/time/day.ts';
import type { Execution } from '../../domain/trades/trade.ts';
import type { Clock } from '../../ports/clock.ts';
import type { MarketData } from '../../ports/market-data.ts';
import type { RunRecorder } from '../../ports/run-recorder.ts';
import type { Desk } from '../desk.ts';
import { saveDrafts } from '../drafts/save-drafts.ts';
import { saveAttribution, saveMove } from '../moves/save-move.ts';
import { fetchTradedMarket } from '../trades/fetch-market.ts';
import { AGAIN_MS } from '../trades/refresh-markets.ts';
import { SAMPLE_ACCOUNT } from './sample-file.ts';

/** Results that beat estimates, with the article's full text: the seeded drafts are about this. */
export const DEMO_SEED_MOVE: { symbol: string; date: Day } = {
  symbol: 'NIMB.DEMO',
  date: '2022-05-04',
};

/** Stored with the trades, so that the first look at them already has their tags. */
async function marketsFor(trades: readonly Execution[], market: MarketData) {
  const rows = [];
  for (const symbol of new Set(trades.flatMap((trade) => trade.symbol ?? []))) {
    const own = trades.filter((trade) => trade.symbol === symbol);
    const [first, ...later] = own.map(({ tradeDate }) => tradeDate);
    const held = own.at(-1)?.side === 'BUY';
    const found =
      first && (await fetchTradedMarket(market, symbol, { days: [first, ...later], held }));
    if (!found) throw new Error(`The demo market does not know ${symbol}`);
    const askedAt = new Date();
    const dueAt = held ? new Date(askedAt.getTime() + AGAIN_MS.unsettled) : null;
    rows.push({ symbol, market: marketColumn(found), askedAt, dueAt });
  }
  return rows;
}

/** The real pipeline, under RULES so that starting the server calls no model. */
async function explainSeedMove(market: MarketData, clock: Clock) {
  const results: StepResult[] = [];
  const context = { model: null, signal: new AbortController().signal, onText() {}, onCall() {} };
  const recorder: RunRecorder = {
    async step(_key, work) {
      const result = await work(context);
      results.push(result);
      return { ok: true, result };
    },
  };
  const { explainMove } = await import('../../agents/moves/explain-graph.ts');
  await explainMove(
    { ...DEMO_SEED_MOVE, personaKeys: [...DEFAULT_PERSONA_KEYS] },
    { market, clock, recorder, detector: 'ABNORMAL_RETURN', trader: null },
  );
  const move = results.find((result) => result.kind === 'move')?.move;
  const attribution = results.find((result) => result.kind === 'attribution')?.attribution;
  const drafts = results.find((result) => result.kind === 'drafts')?.drafts;
  if (!move || !attribution || !drafts) throw new Error('The seed move is not an unusual one');
  return { move, attribution, drafts: drafts.filter((draft) => draft.platform === 'X') };
}

/** Once: gives the demo trader their trades, and the manager a first draft in each voice. */
export async function seedDemo(
  prisma: PrismaClient,
  demoUserId: string,
  { market, clock, sampleTrades }: Pick<Desk, 'market' | 'clock' | 'sampleTrades'>,
): Promise<void> {
  const unseeded = { id: demoUserId, seededAt: null };
  if ((await prisma.user.count({ where: unseeded })) === 0) return;
  const trades = sampleTrades();
  const markets = await marketsFor(trades, market);
  const { move, attribution, drafts } = await explainSeedMove(market, clock);
  await prisma.$transaction(async (transaction) => {
    const { count } = await transaction.user.updateMany({
      where: unseeded,
      data: { seededAt: new Date() },
    });
    if (count === 0) return; // Another process was quicker.
    await transaction.trade.createMany({
      data: trades.map((trade) => ({
        ...executionColumns(trade),
        ownerId: demoUserId,
        account: SAMPLE_ACCOUNT,
      })),
    });
    await transaction.tradedSymbol.createMany({
      data: markets.map((row) => ({ ...row, ownerId: demoUserId })),
    });
    await outdateRecord(transaction, demoUserId);
    const saved = { id: await saveMove(transaction, move), symbol: move.instrument.symbol };
    await saveAttribution(transaction, saved, attribution, { id: null, engine: 'RULES' });
    await saveDrafts(transaction, saved, drafts, 'RULES');
  });
}
