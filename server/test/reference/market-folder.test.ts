import { describe, expect, it } from 'vitest';
import { createFolderSource } from '../../src/adapters/folder/folder-source.ts';
import { ALL_TIME, knownHistory, marketOver } from '../support/market-over.ts';
import { lacksSharedData, sharedPath } from '../support/shared-data.ts';
import { instrumentOf } from '../support/stub-source.ts';

describe.skipIf(lacksSharedData('the real market folder'))('the real market folder', () => {
  const source = createFolderSource(sharedPath('market'));
  const market = marketOver(source);
  const figuresOf = async (symbol: string) =>
    (await market.fundamentals(instrumentOf(symbol), Date.parse('2025-05-20'))).value;

  it('quotes NVDA as it traded before its 10-for-1 split', async () => {
    const then = marketOver(source, { now: '2023-05-25T21:00Z' });
    const { instrument, bars } = (await knownHistory(then, 'nvda')).value;
    expect(bars.at(-1)?.close).toBe(37.98);
    expect((await then.quote(instrument)).value?.price).toBe(379.8);
  });

  it('gives dividends for each split-adjusted share, as the adjusted closes imply', async () => {
    const { bars, dividends } = (await knownHistory(market, 'WMT')).value;
    // Its 3-for-1 split came in February 2024.
    expect(dividends.filter(({ date }) => date < '2024').length).toBeGreaterThan(8);
    for (const { date, amount } of dividends) {
      const index = bars.findIndex((bar) => bar.date === date);
      const [before, after] = [bars[index - 1], bars[index]];
      if (!before || !after) throw new Error(`No bars around ${date}`);
      const kept = before.adjustedClose / before.close / (after.adjustedClose / after.close);
      expect(before.close * (1 - kept), date).toBeCloseTo(amount, 2);
    }
  });

  it('finds companies by name and by alias', async () => {
    expect((await market.search('Apple'))[0]?.symbol).toBe('AAPL');
    expect((await market.search('google'))[0]?.symbol).toBe('GOOGL');
  });

  it('reads headlines that have only a date', async () => {
    const { value } = await market.headlines(instrumentOf('META'), ALL_TIME);
    expect(value.some((article) => article.dateOnly)).toBe(true);
  });

  it('reads filings, and gives no ratio over negative equity', async () => {
    expect((await figuresOf('AAPL'))?.revenueGrowth).toBeCloseTo(95_359 / 90_753 - 1, 10);
    expect(await figuresOf('MCD')).toMatchObject({
      periodEnd: '2025-03-31',
      returnOnEquity: null,
      liabilitiesToEquity: null,
    });
  });
});
