import { afterAll, expect, test } from 'vitest';
import { createFolderSource } from '../../src/adapters/folder/folder-source.ts';
import { decideByRules } from '../../src/agents/decisions/decide-by-rules.ts';
import { DEFAULT_COSTS } from '../../src/domain/backtests/terms.ts';
import type { Depth } from '../../src/domain/decisions/depths.ts';
import { decideRoundByRules, type Sitting } from '../../src/services/backtests/decide-round.ts';
import { runGraph } from '../../src/services/backtests/graph-round.ts';
import { gaugesAt, pastMarket } from '../../src/services/backtests/past-market.ts';
import { WriteBehind } from '../../src/services/runs/write-behind.ts';
import { writeMarketFolder } from '../support/market-folder.ts';
import { marketOver } from '../support/market-over.ts';

const folder = await writeMarketFolder();
afterAll(() => folder.remove());
const market = pastMarket(marketOver(createFolderSource(folder.directory)), { news: true });
const { signal } = new AbortController();
const logger = { info() {}, warn() {}, error() {} };

/** The account has room for one small BUY, so that the order of the symbols counts. */
function sittingOn(day: string, depth: Depth): Sitting {
  const asOf = Date.parse(`${day}T21:00:00Z`);
  const symbols = ['ZETA', 'QUIL', 'SPY'];
  const limits = { maxPosition: 0.1, maxInvested: 0.08, minCash: 0.1, volatilityBudget: 0.03 };
  const period = { from: day, to: day, step: 'WEEK', outlook: 'WEEK' } as const;
  return {
    terms: {
      ...period,
      ...DEFAULT_COSTS,
      symbols,
      engine: 'RULES',
      depth,
      news: true,
      limits,
      benchmark: 'SPY',
    },
    market,
    day,
    asOf,
    symbols,
    account: {
      currency: 'USD',
      cash: '97000',
      equity: '100000',
      positions: [{ symbol: 'QUIL', quantity: '30', cost: '2800', value: '3000' }],
      openBuys: [],
      source: 'An account',
      readAt: asOf,
      stale: false,
    },
  };
}

const byGraph = (sitting: Sitting) =>
  runGraph(sitting, { writes: new WriteBehind(() => {}), modelFor: () => null, logger, signal });

test('RULES decides and fails as the graph does, at every depth and with one account', async () => {
  const days = [
    '2023-01-05',
    '2023-04-03',
    '2023-08-07',
    '2023-11-06',
    '2024-02-22',
    '2024-03-20',
    '2024-04-11',
    '2024-06-27',
  ];
  const seen: string[] = [];
  for (const day of days) {
    for (const depth of ['FAST', 'PRO', 'MAX'] as const) {
      const sitting = sittingOn(day, depth);
      const [direct, graph] = [
        await decideRoundByRules(sitting, signal),
        await byGraph(sitting),
      ].map((attempts) =>
        attempts.map((one) => ('failure' in one ? one.failure : one.deliberation.decision)),
      );
      expect(direct).toEqual(graph);
      seen.push(JSON.stringify(direct));
    }
  }
  for (const part of [
    '"finalAction":"BUY"',
    '"finalAction":"SELL"',
    'earlier BUYs',
    'No analyst could',
  ])
    expect(seen.join().includes(part), part).toBe(true);
});

test("rebuilt details hold the graph's reports and facts, and no social post", async () => {
  const sitting = sittingOn('2024-06-27', 'MAX');
  const { terms, asOf, account } = sitting;
  const portfolio = { kind: 'OWN', account } as const;
  const gauges = gaugesAt(market, ['ZETA'], asOf);
  const deliberation = await decideByRules(
    'ZETA',
    { ...terms, asOf },
    { market, gauges, portfolio },
  );
  expect((await byGraph(sitting))[0]).toEqual({ symbol: 'ZETA', deliberation });
  expect(deliberation.reports.filter(({ status }) => status !== 'COMPLETED')).toMatchObject([
    { agent: 'sentiment', status: 'NO_DATA' },
  ]);
});
