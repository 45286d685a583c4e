import { DateTime } from 'luxon';
import type { Instrument } from '../../domain/market/instrument.ts';
import { isUsListing } from '../../domain/market/us-listing.ts';
import { isAboutCompany } from '../../domain/news/company-mention.ts';
import { HOUR_MS, type Instant } from '../../domain/time/instant.ts';
import type { NewsFeed, SentimentVendor } from '../../ports/news-vendors.ts';
import { alphaVantage } from './alpha-vantage-client.ts';
import { articlesOf, newsReply } from './news-reply.ts';

/** It gives 0.5 to 0.85 to an article about a fund that holds the company, or about a supplier. */
const OWN_STORY_FROM = 0.9;
/** About ten days of the busiest company. A request costs the same whatever its size. */
const MOST_ARTICLES = 250;

function tickerOf(instrument: Instrument): string | null {
  if (instrument.type === 'CRYPTO') return `CRYPTO:${instrument.symbol.replace(/-[A-Z]+$/u, '')}`;
  return isUsListing(instrument) ? instrument.symbol : null;
}

const timeOf = (at: Instant) =>
  DateTime.fromMillis(at, { zone: 'utc' }).toFormat("yyyyMMdd'T'HHmm");

export const alphaVantageSentiment: SentimentVendor = {
  vendor: 'ALPHA_VANTAGE',
  lifetimeMs: HOUR_MS,
  request(instrument, span, { topics, sort }) {
    // One at a time: a list asks for the articles that mention them all.
    const tickers = tickerOf(instrument);
    if (tickers === null) return null;
    return async (access) => {
      const query = {
        function: 'NEWS_SENTIMENT',
        tickers,
        topics: topics.join() || null,
        time_from: timeOf(span.from),
        time_to: span.to < Date.now() ? timeOf(span.to) : null,
        sort,
        limit: MOST_ARTICLES,
      };
      const reply = await alphaVantage(access, { path: '/query', query, reply: newsReply });
      return articlesOf(reply, tickers).filter(
        ({ title, relevance = 0 }) =>
          relevance >= OWN_STORY_FROM || isAboutCompany(title, instrument),
      );
    };
  },
};

export const alphaVantageFeed: NewsFeed = {
  vendor: 'ALPHA_VANTAGE',
  askedWhile: ['NONE', 'THIN'],
  lifetimeMs: 4 * HOUR_MS,
  newestFirst: true,
  request: (instrument, span) =>
    alphaVantageSentiment.request(instrument, span, { topics: [], sort: 'LATEST' }),
};
