import { explainMove } from '../../agents/moves/explain-graph.ts';
import type { PrismaClient } from '../../db/generated/prisma/client.ts';
import { executionColumns } from '../../db/trades/trade-rows.ts';
import { DEFAULT_PERSONA_KEYS } from '../../domain/drafts/personas.ts';
import type { StepResult } from '../../domain/runs/step-result.ts';
import type { Clock } from '../../ports/clock.ts';
import type { MarketData } from '../../ports/market-data.ts';
import type { RunRecorder } from '../../ports/run-recorder.ts';
import { saveDrafts } from '../drafts/save-drafts.ts';
import { saveAttribution, saveMove } from '../moves/save-move.ts';
import { DEMO_SEED_MOVE, demoTrades } from './demo-trades.ts';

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
  await explainMove(
    { ...DEMO_SEED_MOVE, personaKeys: [...DEFAULT_PERSONA_KEYS] },
    { market, clock, recorder, detector: 'ABNORMAL_RETURN', loadTrades: async () => [] },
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
  market: MarketData,
  clock: Clock,
): Promise<void> {
  const unseeded = { id: demoUserId, seededAt: null };
  if ((await prisma.user.count({ where: unseeded })) === 0) return;
  const trades = await demoTrades(market);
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
        account: 'Demo',
        retagged: true,
        ownTag: trade.emotionalTag,
      })),
    });
    const saved = { id: await saveMove(transaction, move), symbol: move.instrument.symbol };
    await saveAttribution(transaction, saved, attribution, 'RULES');
    await saveDrafts(transaction, saved, drafts, 'RULES');
  });
}
