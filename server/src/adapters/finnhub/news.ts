import { hasKnownName, namesCompany } from '../../domain/news/coverage.ts';
import { dayOf } from '../../domain/time/day.ts';
import { HOUR_MS, MINUTE_MS } from '../../domain/time/instant.ts';
import type { NewsFeed } from '../../ports/news-vendors.ts';
import { finnhubForSymbol, finnhubSymbol } from './finnhub-client.ts';
import { companyNewsReply } from './news-reply.ts';

/** The zone of its dates is not published. Its articles' times are exact, and decide. */
const ZONE_MARGIN_MS = 12 * HOUR_MS;

export const finnhubFeed: NewsFeed = {
  vendor: 'FINNHUB',
  askedWhile: null,
  lifetimeMs: 2 * MINUTE_MS,
  request(instrument, span) {
    const symbol = finnhubSymbol(instrument);
    if (symbol === null) return null;
    const from = dayOf(span.from - ZONE_MARGIN_MS, 'UTC');
    const query = { symbol, from, to: dayOf(span.to, 'UTC') };
    return async (access) => {
      const request = { path: '/api/v1/company-news', query, reply: companyNewsReply };
      const tagged = await finnhubForSymbol(access, request);
      // Market round-ups carry the tag of every large company.
      return tagged.filter((one) => !hasKnownName(instrument) || namesCompany(one, instrument));
    };
  },
};
