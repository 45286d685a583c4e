import { readFile } from 'node:fs/promises';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { moveStatistics } from '../../src/domain/moves/statistics.ts';
import { folderMarket } from '../support/explain-run.ts';
import { lacksSharedData, sharedPath } from '../support/shared-data.ts';

const REFERENCE = z.object({
  cases: z.array(
    z.object({
      symbol: z.string(),
      date: z.string(),
      zscore20: z.object({ including_last_ddof1: z.number() }),
      on_adj_close: z.object({
        return_1d: z.number(),
        spy_return_1d: z.number(),
        market_model: z.object({ beta: z.number(), abnormal_return: z.number(), sar: z.number() }),
      }),
    }),
  ),
});

describe.skipIf(lacksSharedData('the move statistics'))('move statistics', () => {
  it('agree with statsmodels and pandas to eight decimals', async () => {
    const file = await readFile(sharedPath('reference', 'indicators.json'), 'utf8');
    const { cases } = REFERENCE.parse(JSON.parse(file));
    const market = folderMarket(sharedPath('market'));
    const benchmark = (await market.history('SPY'))?.value ?? null;
    expect(cases.length).toBeGreaterThan(0);

    for (const { symbol, date, zscore20, on_adj_close: expected } of cases) {
      const history = (await market.history(symbol))?.value;
      const measured = history && moveStatistics(history, benchmark, date, 'ABNORMAL_RETURN');
      const figures = [
        [measured?.change, expected.return_1d],
        [measured?.benchmarkChange, expected.spy_return_1d],
        [measured?.beta, expected.market_model.beta],
        [measured?.abnormalReturn, expected.market_model.abnormal_return],
        [measured?.abnormalScore, expected.market_model.sar],
        [measured?.priceZScore, zscore20.including_last_ddof1],
      ] as const;
      for (const [ours, theirs] of figures)
        expect(ours, `${symbol} ${date}`).toBeCloseTo(theirs, 8);
    }
  });
});
