import { searchNamesOf } from '../../domain/news/company-names.ts';
import { namesCompany } from '../../domain/news/coverage.ts';
import type { FailureKind } from '../../domain/sources/vendor-error.ts';
import { DAY_MS, HOUR_MS } from '../../domain/time/instant.ts';
import type { KeywordVendor, NewsFeed } from '../../ports/news-vendors.ts';
import type { VendorAccess } from '../../ports/vendor-access.ts';
import type { VendorAdapter } from '../vendor/vendor-adapter.ts';
import { vendorHttp, type VendorRequest } from '../vendor/vendor-http.ts';
import { errorReply, newsReply } from './news-reply.ts';

/** A request costs the same whatever its size. */
const LARGEST_PAGE = 100;
/** Dates are for paid plans, so only the latest news is asked for. */
const LATEST_MS = 2 * DAY_MS;

const KINDS = new Map<string, FailureKind>([
  ['invalid_access_key', 'KEY'],
  ['missing_access_key', 'KEY'],
  ['inactive_user', 'KEY'],
  ['function_access_restricted', 'PLAN'],
  ['usage_limit_reached', 'QUOTA'],
  ['rate_limit_reached', 'RATE'],
  ['validation_error', 'REQUEST'],
]);

const request = vendorHttp({
  key: { query: 'access_key' },
  failureOf(_status, body) {
    const code = errorReply.safeParse(body).data?.error.code;
    if (code === undefined) return null;
    if (code !== 'https_access_restricted') return { kind: KINDS.get(code) ?? 'OUTAGE' };
    return {
      kind: 'PLAN',
      reason: 'the plan of this key has no HTTPS, and HTTP would expose the key',
    };
  },
});

const news = (access: VendorAccess, query: VendorRequest<unknown>['query']) =>
  request(access, { path: '/v1/news', query: { limit: LARGEST_PAGE, ...query }, reply: newsReply });

const mediaStackFeed: NewsFeed = {
  vendor: 'MEDIASTACK',
  askedWhile: ['NONE'],
  lifetimeMs: DAY_MS,
  reachMs: LATEST_MS,
  request: (instrument) => async (access) => {
    const query = {
      keywords: searchNamesOf(instrument)[0],
      languages: 'en',
      sort: 'published_desc',
    };
    return (await news(access, query)).filter((article) => namesCompany(article, instrument));
  },
};

export const mediaStackSearch: KeywordVendor = {
  vendor: 'MEDIASTACK',
  lifetimeMs: HOUR_MS,
  reachMs: LATEST_MS,
  unapplied: () => [],
  fetch: (access, { keywords, categories, countries, languages, sort }) =>
    news(access, {
      keywords,
      categories: categories.join() || null,
      countries: countries.join() || null,
      languages: languages.join() || null,
      sort,
    }),
};

export const adapter: VendorAdapter = {
  probe: (access) => news(access, { limit: 1 }),
  feeds: [mediaStackFeed],
};
