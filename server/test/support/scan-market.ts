import { isUsHoliday } from '../../src/domain/market/us-holidays.ts';
import { addDays, instantOf, isWeekend, type Day } from '../../src/domain/time/day.ts';
import type { Instant } from '../../src/domain/time/instant.ts';
import type { YahooListing, YahooServer } from './yahoo-server.ts';

const ZONE = 'America/New_York';
const FIRST_DAY = '2024-09-03';
const MARKET_SWING = 0.008;
const OWN_SWING = 0.006;

type Changes = Record<string, number>;

/** For a loopback Yahoo: US stocks that follow SPY with a little noise, except on the days given. */
export function scanMarket(yahoo: YahooServer, setTime: (instant: Instant) => void) {
  const planted = new Map<string, Map<Day, number>>([['SPY', new Map()]]);
  const news = new Map<string, NonNullable<YahooListing['news']>>();
  let [today, now] = [FIRST_DAY, 0];

  function barsOf(symbol: string): YahooListing['bars'] {
    const bars: YahooListing['bars'] = [];
    for (let [date, close] = [FIRST_DAY, 100]; date <= today; date = addDays(date, 1)) {
      if (isWeekend(date) || isUsHoliday(date)) continue;
      if (date === today && now < instantOf(date, '09:30', ZONE)) break;
      const ofMarket = planted.get('SPY')?.get(date) ?? MARKET_SWING * Math.sin(bars.length);
      const own = symbol === 'SPY' ? 0 : OWN_SWING * Math.sin(2.3 * bars.length);
      close *= 1 + (planted.get(symbol)?.get(date) ?? ofMarket + own);
      bars.push({
        date,
        close,
        ...(date === today && now < instantOf(date, '16:00', ZONE) && { at: now }),
      });
    }
    return bars;
  }

  function plant(day: Day, changes: Changes): void {
    for (const [symbol, change] of Object.entries(changes))
      planted.set(symbol, (planted.get(symbol) ?? new Map<Day, number>()).set(day, change));
    for (const symbol of planted.keys()) {
      const type = symbol === 'SPY' ? 'ETF' : 'EQUITY';
      const name = `${symbol}ex Holdings`;
      // Worked out when asked for, since most symbols are never asked for again.
      yahoo.listings.set(symbol, {
        symbol,
        name,
        type,
        get news() {
          return news.get(symbol) ?? [];
        },
        get bars() {
          return barsOf(symbol);
        },
      });
    }
  }

  return {
    /** Sets the time in New York, and that day's changes so far. */
    at(day: Day, time: string, changes: Changes = {}) {
      [today, now] = [day, instantOf(day, time, ZONE)];
      setTime(now);
      plant(day, changes);
    },
    plant,
    /** A headline of today's about the company's results. */
    report(symbol: string, time: string, words = 'beats earnings estimates and raises guidance') {
      const title = `${symbol}ex Holdings ${words}`;
      news.set(symbol, [{ title, publishedAt: instantOf(today, time, ZONE) }]);
    },
    /** The symbols, by name or by ticker, whose headlines have been asked for. */
    askedForNews(): string[] {
      const queries = yahoo
        .requests('search')
        .filter(({ searchParams }) => searchParams.get('newsCount') !== '0')
        .map(({ searchParams }) => searchParams.get('q') ?? '');
      return [...planted.keys()].filter((symbol) =>
        queries.some((query) => query.startsWith(symbol)),
      );
    },
  };
}
