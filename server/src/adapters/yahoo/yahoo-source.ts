import { LRUCache } from 'lru-cache';
import type { Instrument } from '../../domain/market/instrument.ts';
import { isPresent } from '../../domain/market/present.ts';
import { MAX_MATCHES } from '../../domain/market/search-rank.ts';
import { normalizeSymbol } from '../../domain/market/symbols.ts';
import { keywordsIn } from '../../domain/news/queries.ts';
import { DAY_MS, SECOND_MS } from '../../domain/time/instant.ts';
import type { MarketSource } from '../../ports/market-source.ts';
import { chartReply, historyOf } from './chart-reply.ts';
import { minuteCandles } from './minute-candles.ts';
import { quoteOf, quotesReply } from './quote-reply.ts';
import { screenerLists } from './screener.ts';
import { articlesOf, articlesWith, listingsReply, matchesOf, newsReply } from './search-reply.ts';
import {
  calendarReply,
  earningsDatesOf,
  fundamentalsOf,
  fundamentalsReply,
} from './summary-reply.ts';
import { createYahooClient, nullIfNothingFound } from './yahoo-client.ts';
import { YAHOO_NAME } from './yahoo-fetch.ts';

/** One fetch from here to today holds every split that its bars are adjusted for. */
const HISTORY_FROM = '2000-01-01';

/** Yahoo has no date filter or paging for news, so one request takes many of the latest. */
const NEWS_COUNT = 50;

/** Prices do not wait longer than this for the name of a sector. */
const SECTOR_TIMEOUT_MS = 1500;
const MAX_SECTORS_KEPT = 2000;

/** A `baseUrl` takes the place of Yahoo's hosts, for tests. */
export function createYahooSource({ baseUrl }: { baseUrl: string | null }): MarketSource {
  const client = createYahooClient(baseUrl);

  const listings = (query: string, signal: AbortSignal) =>
    client.open(listingsReply, signal, (yahoo, options) =>
      yahoo.search(query, { quotesCount: MAX_MATCHES, newsCount: 0 }, options),
    );

  // From the search, which unlike the company profile needs no crumb.
  const sectors = new LRUCache<string, { sector: string | null }>({
    max: MAX_SECTORS_KEPT,
    ttl: DAY_MS,
    async fetchMethod(symbol) {
      const { quotes } = await listings(symbol, AbortSignal.timeout(SECTOR_TIMEOUT_MS));
      return { sector: quotes.find((quote) => quote.symbol === symbol)?.sector ?? null };
    },
  });

  const news = (query: string, signal: AbortSignal) =>
    client.open(newsReply, signal, (yahoo, options) =>
      yahoo.search(query, { quotesCount: 0, newsCount: NEWS_COUNT }, options),
    );

  const stories = async (query: string, instrument: Instrument, signal: AbortSignal) =>
    articlesOf(await news(query, signal), instrument);

  return {
    name: YAHOO_NAME,
    lists: screenerLists(client),
    async history(symbol, signal, from = HISTORY_FROM) {
      // The library puts the symbol into the path unescaped.
      const path = normalizeSymbol(symbol);
      const now = Date.now();
      const range = { period1: from, period2: Math.ceil(now / SECOND_MS) };
      const reply = await client
        .open(chartReply, signal, (yahoo, options) =>
          yahoo.chart(
            path,
            { ...range, interval: '1d', includePrePost: false, return: 'object' },
            options,
          ),
        )
        .catch(nullIfNothingFound);
      const history = reply && historyOf(reply, path, now);
      if (history?.instrument.type !== 'EQUITY') return history;
      const profile = await sectors.fetch(path).catch(() => undefined);
      return { ...history, instrument: { ...history.instrument, ...profile } };
    },
    async quote(instrument, signal) {
      const quotes = await client.withCrumb(quotesReply, signal, (yahoo, options) =>
        yahoo.quote([instrument.symbol], {}, options),
      );
      return quoteOf(quotes, instrument);
    },
    minuteCandles: (instrument, asked, signal) => minuteCandles(client, instrument, asked, signal),
    search: async (query, signal) => matchesOf(await listings(query, signal)),
    async fundamentals(instrument, asOf, signal) {
      // Yahoo's figures are today's: in a replay they would come from the future.
      if (instrument.type !== 'EQUITY' || !isPresent(asOf, Date.now())) return null;
      const reply = await client
        .withCrumb(fundamentalsReply, signal, (yahoo, options) =>
          yahoo.quoteSummary(
            normalizeSymbol(instrument.symbol),
            { modules: ['financialData', 'defaultKeyStatistics', 'summaryDetail'] },
            options,
          ),
        )
        .catch(nullIfNothingFound);
      return reply && fundamentalsOf(reply, instrument, Math.min(asOf, Date.now()));
    },
    async headlines(instrument, _window, signal) {
      const { symbol, name } = instrument;
      const found = await stories(symbol, instrument, signal);
      // Outside the US, a search by symbol often finds no news.
      return found.length > 0 || name === symbol ? found : stories(name, instrument, signal);
    },
    async searchNews(keywords, signal) {
      const reply = await news(keywordsIn(keywords).wanted.join(' '), signal);
      return articlesWith(reply, keywords);
    },
    async earningsDates(instrument, signal) {
      if (instrument.type !== 'EQUITY') return [];
      const reply = await client
        .withCrumb(calendarReply, signal, (yahoo, options) =>
          yahoo.quoteSummary(
            normalizeSymbol(instrument.symbol),
            { modules: ['calendarEvents'] },
            options,
          ),
        )
        .catch(nullIfNothingFound);
      return reply ? earningsDatesOf(reply, instrument, Date.now()) : [];
    },
  };
}
