import { describe, expect, it } from 'vitest';
import { addDays } from '../time/day.ts';
import { indicatorsOf } from './indicators.ts';
import type { Bar } from './price-history.ts';

/** Closes of 100, 101, 102 …, each with a range of 4. */
function climb(length: number, step = 1): Bar[] {
  return Array.from({ length }, (_, index) => {
    const close = 100 + index * step;
    const prices = { open: close, high: close + 2, low: close - 2, close, adjustedClose: close };
    return { date: addDays('1990-01-01', index), ...prices, volume: null, unfinished: false };
  });
}

describe('indicators', () => {
  it('are null with no bars', () => {
    expect(indicatorsOf([])).toBeNull();
  });

  it.each([
    ['rsi14', 15],
    ['atr14', 15],
    ['sma20', 20],
    ['bollingerUpper', 20],
    ['macd', 34],
    ['macdSignal', 34],
    ['sma50', 50],
    ['sma200', 200],
  ] as const)('%s first has a value at bar %i, as in TA-Lib', (key, needed) => {
    expect(indicatorsOf(climb(needed - 1))?.[key]).toBeNull();
    expect(indicatorsOf(climb(needed))?.[key]).toBeGreaterThan(0);
  });

  it.each([34, 12_000])('lag a straight line of %i bars by half their period', (length) => {
    // An average of n days lags by (n - 1) / 2, so MACD is 12.5 - 5.5 from its first value on.
    const indicators = indicatorsOf(climb(length));
    expect(indicators).toMatchObject({ sma20: 99 + length - 9.5, rsi14: 100, atr14: 4 });
    expect(indicators?.macd).toBeCloseTo(7, 8);
    expect(indicators?.macdSignal).toBeCloseTo(7, 8);
  });

  it('do not call a price that never moved overbought', () => {
    expect(indicatorsOf(climb(40, 0))?.rsi14).toBeNull();
  });
});
