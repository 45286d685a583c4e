import { mean, median, sampleStandardDeviation } from 'simple-statistics';
import { InvalidInputError } from '../failures/refusals.ts';
import { asTradedFactor, type Bar, type PriceHistory } from '../market/price-history.ts';
import type { DayRange } from '../time/day-range.ts';
import type { Day } from '../time/day.ts';
import { triggerOf } from './detectors.ts';
import { abnormalMove, FIT_RETURNS, SMALLEST_DEVIATION, type ReturnPair } from './market-model.ts';
import type { Detector, MoveStatistics } from './move.ts';
import { sessionsSpanned } from './trading-span.ts';

const PRICE_Z_CLOSES = 20;
const VOLUME_DAYS = 60;
/** A month of trading: the least from which a usual volume or volatility means anything. */
const FEWEST_DAYS = 20;
/** Adjusted closes are rounded. A larger difference between the two returns is a dividend. */
const ADJUSTMENT_NOISE = 0.0001;

interface DailyReturn {
  bar: Bar;
  /** Of the bar, in the history. */
  index: number;
  change: number;
  /** The day whose close the change starts from, and how many sessions ago that was. */
  since: Day;
  sessions: number;
  /** Between the same two dates, so that a gap in either series cannot shift one against the other. */
  benchmarkChange: number | null;
  /** How many earlier returns are of one session and have a `benchmarkChange`. */
  pairsBefore: number;
}

/** Throws for a day that has no bar, or no bar before it. */
export function moveStatistics(
  history: PriceHistory,
  benchmark: PriceHistory | null,
  day: Day,
  detector: Detector,
): MoveStatistics {
  const [statistics] = measuredDays(history, benchmark, { from: day, to: day }, detector);
  if (statistics) return statistics;
  throw new InvalidInputError(`${history.instrument.symbol} has no move to measure on ${day}.`);
}

/** Oldest first, ends included. */
export function flaggedDays(
  history: PriceHistory,
  benchmark: PriceHistory | null,
  range: DayRange,
  detector: Detector,
): MoveStatistics[] {
  return measuredDays(history, benchmark, range, detector).filter((day) => day.isAnomaly);
}

/** Every trading day in the range that has a close before it, flagged or not. */
export function measuredDays(
  history: PriceHistory,
  benchmark: PriceHistory | null,
  range: DayRange,
  detector: Detector,
): MoveStatistics[] {
  const { bars, splits } = history;
  const { returns, pairs } = alignedReturns(history, benchmark?.bars ?? []);
  return returns
    .filter(({ bar }) => bar.date >= range.from && bar.date <= range.to)
    .map(({ bar, index, change, since, sessions, benchmarkChange, pairsBefore }) => {
      const fit =
        benchmarkChange === null
          ? null
          : abnormalMove(
              lastBefore(pairs, pairsBefore, FIT_RETURNS),
              [benchmarkChange, change],
              sessions,
            );
      const abnormalScore = fit?.abnormalScore ?? null;
      const figures = {
        date: bar.date,
        change,
        gapSince: sessions > 1 ? since : null,
        close: bar.close * asTradedFactor(splits, bar.date),
        previousClose: sessions > 1 ? null : previousClose(history, index, change),
        benchmarkSymbol: benchmark?.instrument.symbol ?? null,
        benchmarkChange,
        beta: fit?.beta ?? null,
        abnormalReturn: fit?.abnormalReturn ?? null,
        abnormalScore,
        volatilityScore:
          abnormalScore === null
            ? volatilityScore(
                change / Math.sqrt(sessions),
                lastBefore(returns, index - 1, FIT_RETURNS),
              )
            : null,
        volumeRatio: volumeRatio(bar, lastBefore(bars, index, VOLUME_DAYS)),
        priceZScore: priceBand(lastBefore(bars, index + 1, PRICE_Z_CLOSES))?.zScore ?? null,
        detector,
        unfinished: bar.unfinished,
      };
      return { ...figures, isAnomaly: triggerOf(figures) !== null };
    });
}

function previousClose({ bars, splits }: PriceHistory, index: number, change: number) {
  const [previous, bar] = [bars[index - 1], bars[index]];
  if (!previous || !bar) return null;
  const factor = asTradedFactor(splits, bar.date);
  const isSplit = factor !== asTradedFactor(splits, previous.date);
  const isAdjusted = Math.abs(bar.close / previous.close - 1 - change) > ADJUSTMENT_NOISE;
  return isSplit || isAdjusted ? null : previous.close * factor;
}

function alignedReturns({ instrument, bars }: PriceHistory, benchmarkBars: readonly Bar[]) {
  const benchmarkCloses = new Map(benchmarkBars.map((bar) => [bar.date, bar.adjustedClose]));
  const returns: DailyReturn[] = [];
  const pairs: ReturnPair[] = [];
  for (const [index, bar] of bars.entries()) {
    const previous = bars[index - 1];
    if (!previous) continue;
    const change = bar.adjustedClose / previous.adjustedClose - 1;
    const [from, to] = [benchmarkCloses.get(previous.date), benchmarkCloses.get(bar.date)];
    const benchmarkChange = from && to ? to / from - 1 : null;
    const since = previous.date;
    const sessions = sessionsSpanned(instrument, { from: since, to: bar.date }, benchmarkCloses);
    returns.push({
      bar,
      index,
      change,
      since,
      sessions,
      benchmarkChange,
      pairsBefore: pairs.length,
    });
    // A change over several sessions would widen the daily swing that later days are judged by.
    if (benchmarkChange !== null && sessions === 1) pairs.push([benchmarkChange, change]);
  }
  return { returns, pairs };
}

function lastBefore<Item>(items: readonly Item[], end: number, count: number): Item[] {
  return items.slice(Math.max(0, end - count), end);
}

function volatilityScore(change: number, earlier: readonly DailyReturn[]): number | null {
  const changes = earlier.map((day) => day.change / Math.sqrt(day.sessions));
  if (changes.length < FEWEST_DAYS) return null;
  const deviation = sampleStandardDeviation(changes);
  return deviation > SMALLEST_DEVIATION ? change / deviation : null;
}

function volumeRatio({ volume }: Bar, earlier: readonly Bar[]): number | null {
  const volumes = earlier.map((bar) => bar.volume).filter((value) => value !== null);
  if (volume === null || volumes.length < FEWEST_DAYS) return null;
  const usual = median(volumes);
  return usual > 0 ? volume / usual : null;
}

/** Where the last close stands among the last 20, itself included. Null with fewer. */
export function priceBand(bars: readonly Bar[]) {
  const closes = bars.slice(-PRICE_Z_CLOSES).map((bar) => bar.close);
  const close = closes[PRICE_Z_CLOSES - 1];
  if (close === undefined) return null;
  const [middle, deviation] = [mean(closes), sampleStandardDeviation(closes)];
  const zScore = deviation > SMALLEST_DEVIATION * close ? (close - middle) / deviation : null;
  return { mean: middle, deviation, zScore };
}
