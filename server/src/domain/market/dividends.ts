import type { Day } from '../time/day.ts';
import type { Bar } from './price-history.ts';

export interface Dividend {
  /** The first day on which a buyer no longer gets it. */
  date: Day;
  /** For each split-adjusted share, in major units. */
  amount: number;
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
