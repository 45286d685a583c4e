import { toMajorUnits, withoutNoise, type QuotingUnit } from '../money/minor-units.ts';
import type { Day } from '../time/day.ts';
import type { Bar } from './price-history.ts';

export interface Dividend {
  /** The first day on which a buyer no longer gets it. */
  date: Day;
  /** For each split-adjusted share, in major units. */
  amount: number;
}

/** From a source's quoting unit. A regular and a special dividend of one date become one. */
export function dividendsFrom(quoted: readonly Dividend[], unit: QuotingUnit): Dividend[] {
  const totals = new Map<Day, number>();
  for (const { date, amount } of quoted)
    if (amount > 0) totals.set(date, withoutNoise((totals.get(date) ?? 0) + amount));
  return [...totals].map(([date, amount]) => ({ date, amount: toMajorUnits(amount, unit) }));
}

/**
 * Works out adjusted closes for a source that has none. They grow forward from the first bar, so
 * that no value depends on a later dividend; returns equal those of a series adjusted backward.
 */
export function withDividends(bars: readonly Bar[], dividends: readonly Dividend[]): Bar[] {
  let growth = 1;
  return bars.map((bar, index) => {
    const previous = bars[index - 1];
    if (!previous) return bar;
    for (const { date, amount } of dividends) {
      const due = date > previous.date && date <= bar.date;
      if (due && amount < previous.close) growth /= 1 - amount / previous.close;
    }
    return { ...bar, adjustedClose: bar.close * growth };
  });
}
