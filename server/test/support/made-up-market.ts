import type { Instrument } from '../../src/domain/market/instrument.ts';
import type { PriceHistory } from '../../src/domain/market/price-history.ts';
import type { Article } from '../../src/domain/news/article.ts';
import { addDays, isWeekend, type Day } from '../../src/domain/time/day.ts';

export function listing(symbol: string, name: string, rest: Partial<Instrument> = {}): Instrument {
  const defaults = { currency: 'USD', timeZone: 'America/New_York', sector: 'Industrials' };
  return { symbol, name, aliases: [], type: 'EQUITY', ...defaults, ...rest };
}

export const ZORVEX = listing('ZVX', 'Zorvex Industries, Inc.');
export const SPY = listing('SPY', 'SPDR S&P 500 ETF Trust', { type: 'FUND', sector: null });
/** A Monday, on which New York closes at 20:00 UTC, as it did on the Friday before. */
export const MOVE_DAY = '2024-09-16';

export function headline(title: string, at: string, rest: Partial<Article> = {}): Article {
  const defaults = { publisher: null, url: null, dateOnly: false, text: null };
  return { title, publishedAt: Date.parse(at), ...defaults, ...rest };
}

/** Weekday bars with these returns, from a close of 100, of which the last is on `MOVE_DAY`. */
export function historyOf(
  instrument: Instrument,
  changes: readonly number[],
  lastVolume = 1000,
): PriceHistory {
  const dates: Day[] = [];
  for (let day = MOVE_DAY; dates.length <= changes.length; day = addDays(day, -1)) {
    if (!isWeekend(day)) dates.unshift(day);
  }
  let close = 100;
  const bars = dates.map((date, index) => {
    close *= 1 + (changes[index - 1] ?? 0);
    const prices = { open: close, high: close, low: close, close, adjustedClose: close };
    return { date, ...prices, volume: date === MOVE_DAY ? lastVolume : 1000, unfinished: false };
  });
  return { instrument, bars, splits: [], dividends: [] };
}

/** A stock with a beta of 1.5 and a swing of its own of 1 %, and then one day as given. */
export function calmThen(
  last: { stock: number; market: number; volume?: number },
  days = 140,
): { stock: PriceHistory; market: PriceHistory } {
  const market = Array.from({ length: days }, (_, day) => (day % 2 === 0 ? 0.004 : -0.004));
  const stock = market.map((change, day) => 1.5 * change + (day % 4 < 2 ? 0.01 : -0.01));
  return {
    stock: historyOf(ZORVEX, [...stock, last.stock], last.volume),
    market: historyOf(SPY, [...market, last.market]),
  };
}
