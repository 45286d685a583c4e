import { addDays, dayOf, isWeekend } from '../../src/domain/time/day.ts';
import type { YahooListing } from './yahoo-server.ts';

/** A stock for the loopback Yahoo, with four quiet months of prices up to a few days ago. */
export function recentListing(symbol: string): YahooListing {
  const today = dayOf(Date.now(), 'UTC');
  const bars = Array.from({ length: 120 }, (_, index) => ({
    date: addDays(today, index - 122),
    close: 50 + Math.sin(index),
  }));
  return { symbol, bars: bars.filter(({ date }) => !isWeekend(date)) };
}
