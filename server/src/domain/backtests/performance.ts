import { mean, sampleStandardDeviation, sum } from 'simple-statistics';
import { sumOf } from '../money/exact.ts';
import { daysBetween, isWeekend } from '../time/day.ts';
import type { Mark } from './trade-round.ts';

export interface Performance {
  /** A decimal in USD, like `fees`. */
  equity: string;
  totalReturn: number;
  /** Null under a year, where compounding would exaggerate. */
  annualReturn: number | null;
  /** The deepest fall from a peak: zero or negative. */
  maxDrawdown: number;
  /** Annualised, with cash earning nothing. Null with too few days, or no change at all. */
  sharpeRatio: number | null;
  /** Half of all that was bought and sold in a year, over the mean equity. Null under a year. */
  turnover: number | null;
  /** The mean share of equity that was not cash. */
  invested: number;
  fees: string;
}

const YEAR_DAYS = 365.25;
/** A calendar year's first and last trading days are a little less than a year apart. */
const SHORTEST_YEAR_DAYS = 360;
/** A month of trading days. */
const LEAST_RETURNS = 20;

function maxDrawdownOf(equities: readonly number[]): number {
  let [peak, deepest] = [0, 0];
  for (const equity of equities) {
    peak = Math.max(peak, equity);
    deepest = Math.min(deepest, equity / peak - 1);
  }
  return deepest;
}

function sharpeRatioOf(equities: readonly number[], daysPerYear: number): number | null {
  const returns = equities.slice(1).map((equity, index) => equity / (equities[index] ?? 1) - 1);
  const deviation = returns.length < LEAST_RETURNS ? 0 : sampleStandardDeviation(returns);
  return deviation > 0 ? (mean(returns) / deviation) * Math.sqrt(daysPerYear) : null;
}

/** Of one account's marks, oldest first. Null with none. */
export function performanceOf(marks: readonly Mark[]): Performance | null {
  const [first, last] = [marks[0], marks.at(-1)];
  if (!first || !last) return null;
  const equities = marks.map(({ equity }) => Number(equity));
  const growth = Number(last.equity) / Number(first.equity);
  const days = daysBetween(first.date, last.date);
  const daysPerYear = marks.some(({ date }) => isWeekend(date)) ? 365 : 252;
  const traded = sum(marks.map((mark) => Number(mark.traded)));
  return {
    equity: last.equity,
    totalReturn: growth - 1,
    annualReturn: days < SHORTEST_YEAR_DAYS ? null : growth ** (YEAR_DAYS / days) - 1,
    maxDrawdown: maxDrawdownOf(equities),
    sharpeRatio: sharpeRatioOf(equities, daysPerYear),
    turnover: days < SHORTEST_YEAR_DAYS ? null : (traded / 2 / mean(equities)) * (YEAR_DAYS / days),
    invested: mean(marks.map(({ cash, equity }) => 1 - Number(cash) / Number(equity))),
    fees: sumOf(marks.map(({ fees }) => fees).filter((fees) => fees !== '0')).toFixed(),
  };
}
