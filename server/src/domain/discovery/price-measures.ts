import { median, sampleStandardDeviation } from 'simple-statistics';
import type { Bar } from '../market/price-history.ts';
import { addDays, daysBetween, type Day } from '../time/day.ts';

/** A stretch that ends a month before the last close. */
export interface Formation {
  /** With dividends. */
  change: number;
  /** The share of its days that rose, less the share that fell. */
  upLessDown: number;
}

export interface PriceMeasures {
  threeMonths: Formation;
  sixMonths: Formation;
  /** The last close over the highest of the past year. */
  nearHigh: number;
  /** Of the last six months' daily returns, annualised. */
  volatility: number;
}

/** In calendar days, so that they mean the same with a hole in the prices, or with no weekends. */
const SKIPPED_DAYS = 30;
const QUARTER_DAYS = 91;
const HALF_YEAR_DAYS = 182;
const YEAR_DAYS = 364;

/** About 125 trading days fall in half a year. With many missing, the rest are no daily returns. */
const MIN_DAILY_RETURNS = 100;
/** A close older than this does not stand for the day on which a window starts or ends. */
const MAX_GAP_DAYS = 10;

const after = (bars: readonly Bar[], day: Day) => bars.filter(({ date }) => date > day);

/** From the last close by `from` to the last close by `to`; null where either is missing. */
function dailyReturns(bars: readonly Bar[], from: Day, to: Day): number[] | null {
  const indexBy = (day: Day) => {
    const index = bars.findLastIndex(({ date }) => date <= day);
    const bar = bars[index];
    return bar && daysBetween(bar.date, day) <= MAX_GAP_DAYS ? index : null;
  };
  const [first, last] = [indexBy(from), indexBy(to)];
  if (first === null || last === null) return null;
  const closes = bars.slice(first, last + 1).map((bar) => bar.adjustedClose);
  return closes.slice(1).map((close, index) => close / (closes[index] ?? close) - 1);
}

function formationOf(returns: number[]): Formation {
  return {
    change: returns.reduce((growth, one) => growth * (1 + one), 1) - 1,
    upLessDown: returns.reduce((sum, one) => sum + Math.sign(one), 0) / returns.length,
  };
}

/** At the last of these finished bars. Null with under seven months of daily prices. */
export function priceMeasuresOf(bars: readonly Bar[], barsPerYear: number): PriceMeasures | null {
  const last = bars.at(-1);
  if (!last) return null;
  const end = addDays(last.date, -SKIPPED_DAYS);
  const three = dailyReturns(bars, addDays(end, -QUARTER_DAYS), end);
  const six = dailyReturns(bars, addDays(end, -HALF_YEAR_DAYS), end);
  const latest = dailyReturns(bars, addDays(last.date, -HALF_YEAR_DAYS), last.date);
  if (!three || !six || !latest) return null;
  if (Math.min(six.length, latest.length) < MIN_DAILY_RETURNS) return null;
  const year = after(bars, addDays(last.date, -YEAR_DAYS));
  return {
    threeMonths: formationOf(three),
    sixMonths: formationOf(six),
    nearHigh: last.close / Math.max(...year.map(({ close }) => close)),
    volatility: sampleStandardDeviation(latest) * Math.sqrt(barsPerYear),
  };
}

/** The median over three months, which one frantic day does not move. Null with no volumes. */
export function dailyTradedValue(bars: readonly Bar[], lastDay: Day): number | null {
  const values = after(bars, addDays(lastDay, -QUARTER_DAYS)).flatMap(({ close, volume }) =>
    volume === null ? [] : [close * volume],
  );
  return values.length === 0 ? null : median(values);
}
