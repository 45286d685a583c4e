import { mean } from 'simple-statistics';
import { BollingerBands, RSI, TR, WSMA } from 'trading-signals';
import type { Bar } from './price-history.ts';

/** As TA-Lib defines them, on the bars' own share basis. Null where the history is too short. */
export interface Indicators {
  close: number;
  sma20: number | null;
  sma50: number | null;
  sma200: number | null;
  rsi14: number | null;
  macd: number | null;
  macdSignal: number | null;
  atr14: number | null;
  bollingerUpper: number | null;
  bollingerLower: number | null;
}

/** The slowest average here keeps 13/14 of its past each day: after this many, under 1e-16. */
const MEMORY_BARS = 500;

const WILDER_PERIOD = 14;
const MACD_PERIODS = { fast: 12, slow: 26, signal: 9 };

/** TA-Lib gives neither MACD line until the signal line has its first value. */
export const MACD_BARS = MACD_PERIODS.slow + MACD_PERIODS.signal - 1;

/** The indicators at the last bar; null with no bars. */
export function indicatorsOf(bars: readonly Bar[]): Indicators | null {
  const recent = bars.slice(-MEMORY_BARS);
  const closes = recent.map((bar) => bar.close);
  const close = closes.at(-1);
  if (close === undefined) return null;
  const bands = new BollingerBands(20, 2).updates(closes.slice(-20), false).at(-1);
  return {
    close,
    sma20: simpleAverage(closes, 20),
    sma50: simpleAverage(closes, 50),
    sma200: simpleAverage(closes, 200),
    rsi14: relativeStrength(closes),
    ...macdLines(closes),
    atr14: averageTrueRange(recent),
    bollingerUpper: bands?.upper ?? null,
    bollingerLower: bands?.lower ?? null,
  };
}

export function macdHistogramOf({ macd, macdSignal }: Indicators): number | null {
  return macd === null || macdSignal === null ? null : macd - macdSignal;
}

function simpleAverage(closes: number[], period: number): number | null {
  return closes.length < period ? null : mean(closes.slice(-period));
}

function relativeStrength(closes: number[]): number | null {
  // A price that never moved has no gains to compare with losses; the library would say 100.
  if (new Set(closes).size === 1) return null;
  return new RSI(WILDER_PERIOD).updates(closes, false).at(-1) ?? null;
}

function averageTrueRange(bars: Bar[]): number | null {
  const trueRange = new TR();
  // The first bar has no close before it, so TA-Lib leaves its range out.
  const ranges = bars.map((bar) => trueRange.add(bar)).slice(1);
  const known = ranges.filter((range) => range !== null);
  return new WSMA(WILDER_PERIOD).updates(known, false).at(-1) ?? null;
}

function macdLines(closes: number[]): Pick<Indicators, 'macd' | 'macdSignal'> {
  if (closes.length < MACD_BARS) return { macd: null, macdSignal: null };
  const { fast, slow, signal } = MACD_PERIODS;
  const slowLine = exponentialAverages(closes, slow);
  const fastLine = exponentialAverages(closes.slice(slow - fast), fast);
  const line = fastLine.map((value, index) => value - (slowLine[index] ?? value));
  return {
    macd: line.at(-1) ?? null,
    macdSignal: exponentialAverages(line, signal).at(-1) ?? null,
  };
}

/** Seeded with a simple average, as in TA-Lib. The library's seed differs on a new listing, and it warms up slowly. */
function exponentialAverages(values: number[], period: number): number[] {
  const weight = 2 / (period + 1);
  let average = mean(values.slice(0, period));
  return [average, ...values.slice(period)].map(
    (value) => (average = value * weight + average * (1 - weight)),
  );
}
