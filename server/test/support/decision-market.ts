import type { Fundamentals } from '../../src/domain/market/fundamentals.ts';
import type { Instrument } from '../../src/domain/market/instrument.ts';
import type { Bar, PriceHistory } from '../../src/domain/market/price-history.ts';
import { tradesEveryDay } from '../../src/domain/market/sessions.ts';
import type { Sourced } from '../../src/domain/market/sourced.ts';
import type { Article, SocialPost } from '../../src/domain/news/article.ts';
import { addDays, isWeekend, type Day } from '../../src/domain/time/day.ts';
import { HOUR_MS } from '../../src/domain/time/instant.ts';
import type { MarketData } from '../../src/ports/market-data.ts';
import { listing } from './made-up-market.ts';

/** A Wednesday, an hour after New York's close. */
export const AS_OF = Date.parse('2024-03-13T21:00:00Z');

export const KESTREL = listing('KSTL', 'Kestrel Robotics');

export interface Series {
  instrument?: Partial<Instrument>;
  count?: number;
  lastDay?: Day;
  lastClose?: number;
  /** The daily log return of the trend, and the size of a wave around it. */
  drift?: number;
  wave?: number;
}

export function historyOf(series: Series = {}): PriceHistory {
  const {
    count = 300,
    lastDay = '2024-03-13',
    lastClose = 80,
    drift = 0.002,
    wave = 0.01,
  } = series;
  const instrument = { ...KESTREL, ...series.instrument };
  const bars: Bar[] = [];
  for (let date = lastDay; bars.length < count; date = addDays(date, -1)) {
    if (isWeekend(date) && !tradesEveryDay(instrument)) continue;
    const close = lastClose * Math.exp(-drift * bars.length + wave * Math.sin(2 * bars.length));
    const range = { open: close, high: close * 1.01, low: close * 0.99 };
    bars.push({ date, ...range, close, adjustedClose: close, volume: 5000, unfinished: false });
  }
  return { instrument, bars: bars.toReversed(), splits: [], dividends: [] };
}

export function sourced<Value>(value: Value): Sourced<Value> {
  return { value, source: 'Test feed', fetchedAt: Date.now(), fallback: false };
}

export function headline(title: string, hoursAgo = 2): Article {
  const publishedAt = AS_OF - hoursAgo * HOUR_MS;
  return { title, publisher: null, url: null, publishedAt, dateOnly: false, text: null };
}

export function posts(...texts: string[]): SocialPost[] {
  return texts.map((text, index) => ({ text, url: null, postedAt: AS_OF - index * HOUR_MS }));
}

export const GOOD_QUARTER: Fundamentals = {
  knownAt: Date.parse('2024-02-12T22:00:00Z'),
  period: 'QUARTER',
  periodEnd: '2023-12-31',
  currency: 'USD',
  revenue: 2.4e9,
  netIncome: 4.8e8,
  operatingCashFlow: 6e8,
  revenueGrowth: 0.18,
  earningsGrowth: 0.26,
  grossMargin: 0.55,
  operatingMargin: 0.25,
  netMargin: 0.2,
  returnOnEquity: 0.22,
  debtToEquity: 0.3,
  liabilitiesToEquity: 0.9,
  priceToEarnings: 21,
};

const GAUGES: Record<string, Series> = {
  '^GSPC': { lastClose: 4400, drift: 0 },
  '^IXIC': { lastClose: 13_000, drift: 0 },
  '^VIX': { lastClose: 19, drift: 0 },
  '^TNX': { lastClose: 4.275, drift: 0 },
};

/** A sideways market, in which any other symbol is a rising company with data of every kind. */
export function deskMarket(series: Series = {}, overrides: Partial<MarketData> = {}): MarketData {
  return {
    async history(symbol) {
      const gauge = GAUGES[symbol];
      const instrument: Partial<Instrument> = gauge ? { type: 'INDEX' } : { ...series.instrument };
      return sourced(historyOf({ ...(gauge ?? series), instrument: { ...instrument, symbol } }));
    },
    quote: async () => sourced(null),
    candles: async () => ({ ...sourced([]), currency: 'USD' }),
    recentHistory: async () => null,
    search: async () => [],
    fundamentals: async () => sourced(GOOD_QUARTER),
    headlines: async () => sourced([headline('Kestrel Robotics beats estimates, raises guidance')]),
    earningsDates: async () => sourced(['2024-02-12', '2024-05-14']),
    socialPosts: async () => sourced(posts('Great quarter', 'Strong orders', 'Profit soars')),
    ...overrides,
  };
}
