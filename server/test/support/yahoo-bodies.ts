import type { Dividend } from '../../src/domain/market/dividends.ts';
import type { Split } from '../../src/domain/market/price-history.ts';
import { dayOf, instantOf, type Day } from '../../src/domain/time/day.ts';
import type { Instant } from '../../src/domain/time/instant.ts';

/** One symbol on the loopback Yahoo. What is left out is that of a US stock. */
export interface YahooListing {
  symbol: string;
  name?: string;
  /** Yahoo's word, such as EQUITY, ETF, INDEX or CRYPTOCURRENCY. */
  type?: string;
  /** Yahoo's code, so `GBp` for pence. */
  currency?: string | null;
  timeZone?: string;
  hours?: [opens: string, closes: string];
  sector?: string;
  /** Oldest first. A null close is one of Yahoo's null bars; `at` stamps a live one. */
  bars: {
    date: Day;
    close: number | null;
    open?: number;
    high?: number;
    low?: number;
    adjustedClose?: number;
    volume?: number | null;
    at?: Instant;
  }[];
  splits?: Split[];
  /** In the unit of the prices. */
  dividends?: Dividend[];
  /** A story is tagged with the symbol unless it says otherwise. */
  news?: { title: string; publishedAt: Instant; link?: string; relatedTickers?: string[] }[];
  /** Default: the last close, at the end of its session. */
  quote?: { price: number; previousClose: number; at: Instant };
  /** By name, such as `financialData` or `calendarEvents`, as on the wire. */
  modules?: Record<string, object>;
  /** The screener's lists that hold it, and the fields of its entry there, as on the wire. */
  screener?: { lists: string[]; fields: object };
}

const seconds = (instant: Instant) => Math.floor(instant / 1000);

function withDefaults(listing: YahooListing) {
  const { timeZone = 'America/New_York', hours: [opens, closes] = ['09:30', '16:00'] } = listing;
  return {
    name: listing.symbol,
    type: 'EQUITY',
    currency: 'USD',
    ...listing,
    timeZone,
    opensAt: (day: Day) => seconds(instantOf(day, opens, timeZone)),
    closesAt: (day: Day) => seconds(instantOf(day, closes, timeZone)),
  };
}

export function chartBody(given: YahooListing, query: URLSearchParams): object {
  const listing = withDefaults(given);
  const { opensAt, closesAt } = listing;
  const inWindow = (at: number) =>
    at >= Number(query.get('period1')) && at <= Number(query.get('period2'));
  const bars = listing.bars
    .map((bar) => ({ ...bar, stamp: bar.at === undefined ? opensAt(bar.date) : seconds(bar.at) }))
    .filter(({ stamp }) => inWindow(stamp));
  const prices = (field: 'open' | 'high' | 'low' | 'close' | 'adjustedClose') =>
    bars.map((bar) => (bar.close === null ? null : Math.fround(bar[field] ?? bar.close)));
  const today = dayOf(Date.now(), listing.timeZone);
  const meta = {
    symbol: listing.symbol,
    currency: listing.currency,
    instrumentType: listing.type,
    longName: listing.name,
    exchangeTimezoneName: listing.timeZone,
    currentTradingPeriod: { regular: { start: opensAt(today), end: closesAt(today) } },
    dataGranularity: query.get('interval'),
  };
  if (bars.length === 0) return { meta, indicators: { quote: [{}], adjclose: [{}] } };
  const splits = (listing.splits ?? [])
    .map(({ date, ratio }) => ({ date: opensAt(date), numerator: ratio, denominator: 1 }))
    .filter(({ date }) => inWindow(date) && query.get('events')?.includes('split'))
    .map((split) => [split.date, { ...split, splitRatio: `${split.numerator}:1` }] as const);
  const dividends = (listing.dividends ?? [])
    .map(({ date, amount }) => [opensAt(date), { date: opensAt(date), amount }] as const)
    .filter(([date]) => inWindow(date) && query.get('events')?.includes('div'));
  const events = {
    ...(splits.length > 0 && { splits: Object.fromEntries(splits) }),
    ...(dividends.length > 0 && { dividends: Object.fromEntries(dividends) }),
  };
  const quote = {
    open: prices('open'),
    high: prices('high'),
    low: prices('low'),
    close: prices('close'),
    volume: bars.map(({ close, volume = 1_000_000 }) => (close === null ? null : volume)),
  };
  return {
    meta,
    timestamp: bars.map(({ stamp }) => stamp),
    ...(Object.keys(events).length > 0 && { events }),
    indicators: { quote: [quote], adjclose: [{ adjclose: prices('adjustedClose') }] },
  };
}

export function quoteEntry(given: YahooListing): object {
  const { symbol, type, currency, bars, quote, closesAt } = withDefaults(given);
  const last = bars.at(-1);
  if (!last) return { symbol, quoteType: 'NONE' };
  return {
    symbol,
    quoteType: type,
    currency,
    regularMarketPrice: quote?.price ?? last.close,
    regularMarketPreviousClose: quote?.previousClose ?? bars.at(-2)?.close,
    regularMarketTime: quote ? seconds(quote.at) : closesAt(last.date),
  };
}

export function screenerBody(listings: YahooListing[], query: URLSearchParams): object {
  const members = listings.filter((one) => one.screener?.lists.includes(query.get('scrIds') ?? ''));
  const quotes = members.slice(0, Math.min(Number(query.get('count') ?? 5), 250)).map((one) => ({
    ...quoteEntry(one),
    longName: one.name,
    exchange: 'NMS',
    ...one.screener?.fields,
  }));
  return { start: 0, count: quotes.length, total: members.length, quotes };
}

export function summaryModules(given: YahooListing): Record<string, object> {
  return { summaryDetail: { currency: withDefaults(given).currency }, ...given.modules };
}

export function searchBody(listings: YahooListing[], query: URLSearchParams): object {
  const text = query.get('q')?.toLowerCase() ?? '';
  const matching = listings
    .map(withDefaults)
    .filter(({ symbol, name }) => [symbol, name].some((one) => one.toLowerCase().includes(text)));
  const quotes = matching.map(({ symbol, name, type, sector }) => ({
    symbol,
    longname: name,
    quoteType: type,
    exchDisp: 'Test Exchange',
    sector,
    isYahooFinance: true,
  }));
  const news = matching.flatMap(({ symbol, news: stories = [] }) =>
    stories.map(({ publishedAt, ...story }, index) => ({
      uuid: `${symbol}-${index}`,
      publisher: 'Test Wire',
      link: `https://news.example/${symbol}/${index}`,
      providerPublishTime: seconds(publishedAt),
      type: 'STORY',
      relatedTickers: [symbol],
      ...story,
    })),
  );
  return {
    quotes: quotes.slice(0, Number(query.get('quotesCount'))),
    news: news.slice(0, Number(query.get('newsCount'))),
  };
}
