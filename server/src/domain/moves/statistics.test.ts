import { describe, expect, it } from 'vitest';
import { calmThen, historyOf, MOVE_DAY, ZORVEX } from '../../../test/support/made-up-market.ts';
import type { PriceHistory } from '../market/price-history.ts';
import { flaggedDays, moveStatistics } from './statistics.ts';
import { summaryOf } from './summary.ts';

function measure({ stock, market }: { stock: PriceHistory; market: PriceHistory | null }) {
  return moveStatistics(stock, market, MOVE_DAY, 'ABNORMAL_RETURN');
}

describe('against a benchmark', () => {
  it('takes out what beta explains', () => {
    const statistics = measure(calmThen({ stock: 0.055, market: 0.01 }));
    expect(statistics.beta).toBeCloseTo(1.5);
    expect(statistics.abnormalReturn).toBeCloseTo(0.04, 6);
    expect(statistics.abnormalScore).toBeCloseTo(4 * Math.sqrt(118 / 120), 6);
  });

  it.each([
    ['4 % of its own', { stock: -0.04, market: 0 }, true],
    ['6 % that the market explains', { stock: 0.06, market: 0.04 }, false],
    ['9 % even if the market explains it', { stock: 0.09, market: 0.06 }, true],
    ['2.5 % on usual volume', { stock: 0.025, market: 0 }, false],
    ['2.5 % on three times the volume', { stock: 0.025, market: 0, volume: 3000 }, true],
  ])('judges %s', (_, day, isAnomaly) => {
    expect(measure(calmThen(day)).isAnomaly).toBe(isAnomaly);
  });

  it('compares the same dates when the stock missed a day', () => {
    const { stock, market } = calmThen({ stock: 0.01, market: 0.02 });
    const halted = { ...stock, bars: stock.bars.toSpliced(-2, 1) };
    expect(measure({ stock: halted, market }).benchmarkChange).toBeCloseTo(0.996 * 1.02 - 1, 9);
  });

  it('is not shifted by a day that the benchmark lacks', () => {
    const { stock, market } = calmThen({ stock: 0.01, market: 0 });
    const holed = { ...market, bars: market.bars.toSpliced(-10, 1) };
    expect(measure({ stock, market: holed }).beta).toBeCloseTo(1.5, 1);
  });
});

/** Less that many bars before the last. */
function without(history: PriceHistory, count: number): PriceHistory {
  return { ...history, bars: history.bars.toSpliced(-1 - count, count) };
}

describe('across missing days', () => {
  const { stock, market } = calmThen({ stock: 0.2, market: 0 });

  it('names the span of a halt, and scores it against the swing of so many sessions', () => {
    const statistics = measure({ stock: without(stock, 3), market });
    expect(statistics).toMatchObject({ gapSince: '2024-09-10', isAnomaly: true });
    expect(statistics.abnormalScore).toBeCloseTo((statistics.abnormalReturn ?? NaN) / 0.02, 0);
    expect(summaryOf('ZVX', statistics, null)).toContain('from 2024-09-10 to 2024-09-16');
  });

  it.each([
    ['a weekend', stock, market, null],
    ['a holiday that the benchmark shares', without(stock, 1), without(market, 1), null],
    ['a week of holidays that it shares', without(stock, 5), without(market, 5), null],
    ['a month that both lack', without(stock, 20), without(market, 20), '2024-08-16'],
    ['a long weekend with no benchmark', without(stock, 1), null, null],
    ['a week with no benchmark', without(stock, 5), null, '2024-09-06'],
    [
      "a coin's weekend",
      { ...stock, instrument: { ...ZORVEX, type: 'CRYPTO' as const } },
      null,
      '2024-09-13',
    ],
  ])('judges %s', (_, prices, benchmark, gapSince) => {
    expect(measure({ stock: prices, market: benchmark }).gapSince).toBe(gapSince);
  });
});

describe('with less to go on', () => {
  it("uses the instrument's own volatility when there is no benchmark", () => {
    const statistics = measure({ ...calmThen({ stock: -0.05, market: 0 }), market: null });
    expect(statistics).toMatchObject({ beta: null, abnormalScore: null, isAnomaly: true });
  });

  it('leaves null what a week of prices cannot give, and says so', () => {
    const statistics = measure(calmThen({ stock: 0.05, market: 0 }, 5));
    expect(statistics).toMatchObject({ beta: null, priceZScore: null, volumeRatio: null });
    expect(summaryOf('ZVX', statistics, null)).toContain('too few or too flat');
  });

  it('divides by nothing when price, benchmark and volume never moved', () => {
    const flat = historyOf(
      ZORVEX,
      Array.from({ length: 130 }, () => 0),
    );
    const stock = { ...flat, bars: flat.bars.map((bar) => ({ ...bar, volume: 0 })) };
    const statistics = measure({ stock, market: flat });
    expect(statistics).toMatchObject({ beta: null, volumeRatio: null, priceZScore: null });
    expect(statistics.isAnomaly).toBe(false);
  });
});

it('gives the close as it traded before a later split', () => {
  const stock = { ...historyOf(ZORVEX, [0.01]), splits: [{ date: '2025-01-06', ratio: 4 }] };
  expect(measure({ stock, market: null }).close).toBeCloseTo(404);
});

it('flags by the price z-score when that is the detector', () => {
  const { stock, market } = calmThen({ stock: 0.06, market: 0.04 });
  const range = { from: '2024-01-01', to: MOVE_DAY };
  expect(flaggedDays(stock, market, range, 'PRICE_Z_SCORE')).toMatchObject([{ date: MOVE_DAY }]);
  expect(flaggedDays(stock, market, range, 'ABNORMAL_RETURN')).toEqual([]);
});
