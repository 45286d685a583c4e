import type { Instrument } from '../../domain/market/instrument.ts';
import { searchNamesOf } from '../../domain/news/company-names.ts';
import { namesCompany } from '../../domain/news/coverage.ts';
import { keywordsIn, MAX_KEYWORDS_LENGTH } from '../../domain/news/queries.ts';
import { VendorError, type FailureKind } from '../../domain/sources/vendor-error.ts';
import { dayOf } from '../../domain/time/day.ts';
import { DAY_MS, HOUR_MS } from '../../domain/time/instant.ts';
import type { FullTextVendor, KeywordVendor, NewsFeed } from '../../ports/news-vendors.ts';
import type { VendorAccess } from '../../ports/vendor-access.ts';
import type { VendorAdapter } from '../vendor/vendor-adapter.ts';
import { vendorHttp, type VendorRequest } from '../vendor/vendor-http.ts';
import { errorReply, newsReply } from './news-reply.ts';

type Query = VendorRequest<unknown>['query'];

/** What `latest` holds. A free key gets it 12 hours late, and ten articles at a time. */
const LATEST_MS = 2 * DAY_MS;

/** A free key may be allowed only a short query. */
const MOST_NAMES = 3;

const KINDS = new Map<string, FailureKind>([
  ['Unauthorized', 'KEY'],
  ['ApiLimitExceeded', 'QUOTA'],
  ['ApiKeyLimitExceeded', 'QUOTA'],
  ['TooManyRequests', 'RATE'],
  ['RateLimitExceeded', 'RATE'],
  ['UnsupportedFilter', 'REQUEST'],
]);

const request = vendorHttp({
  key: { header: 'X-ACCESS-KEY' },
  failureOf(_status, body) {
    const kind = KINDS.get(errorReply.safeParse(body).data?.results.code ?? '');
    return kind ? { kind } : null;
  },
});

// No `size`, which a free key is refused for, and no `timezone`, so that times stay in UTC.
const list = (access: VendorAccess, endpoint: 'latest' | 'archive', query: Query) =>
  request(access, { path: `/api/1/${endpoint}`, query, reply: newsReply });

async function about(access: VendorAccess, instrument: Instrument, dates?: Query) {
  const names = searchNamesOf(instrument)
    .slice(0, MOST_NAMES)
    .map((name) => `"${name}"`);
  // In the title, since a page is too short to spend on mentions in passing.
  const query = { qInTitle: names.join(' OR '), language: 'en', removeduplicate: 1 };
  const found = await list(access, dates ? 'archive' : 'latest', { ...query, ...dates });
  return found.filter((article) => namesCompany(article, instrument));
}

const newsDataFeed: NewsFeed = {
  vendor: 'NEWSDATA',
  askedWhile: ['NONE', 'THIN'],
  lifetimeMs: 2 * HOUR_MS,
  reachMs: LATEST_MS,
  request: (instrument) => (access) => about(access, instrument),
};

const newsDataArchive: NewsFeed = {
  ...newsDataFeed,
  reachMs: undefined,
  archiveFromMs: LATEST_MS,
  request: (instrument, span) => (access) =>
    about(access, instrument, {
      from_date: dayOf(span.from, 'UTC'),
      to_date: dayOf(span.to, 'UTC'),
    }).catch((error: unknown) => {
      // The status for a plan without the archive is not published, and a rest saves the credits.
      const isRefusal = error instanceof VendorError && error.kind === 'REQUEST';
      throw isRefusal ? new VendorError('NEWSDATA', { kind: 'PLAN' }) : error;
    }),
};

/** A filter and its `exclude` twin cannot go together, and the first implies the second. */
function filter(name: string, values: readonly string[]): Query {
  const wanted = values.filter((value) => !value.startsWith('-'));
  if (wanted.length > 0) return { [name]: wanted.join() };
  return { [`exclude${name}`]: values.map((value) => value.slice(1)).join() || null };
}

export const newsDataSearch: KeywordVendor = {
  vendor: 'NEWSDATA',
  lifetimeMs: HOUR_MS,
  reachMs: LATEST_MS,
  unapplied: ({ sort }) => (sort === 'popularity' ? ['sort'] : []),
  fetch(access, { keywords, categories, countries, languages, sort }) {
    const { wanted, unwanted } = keywordsIn(keywords);
    return list(access, 'latest', {
      q: [wanted.join(' AND '), ...unwanted].join(' NOT '),
      ...filter(
        'category',
        categories.map((name) => name.replace('general', 'top')),
      ),
      ...filter('country', countries),
      ...filter('language', languages),
      sort: sort === 'published_asc' ? 'pubdateasc' : null,
    });
  },
};

export const newsDataFullText: FullTextVendor = {
  vendor: 'NEWSDATA',
  request({ newsDataId, title, publishedAt }) {
    if (newsDataId) return (access) => list(access, 'latest', { id: newsDataId });
    if (Date.now() - (publishedAt ?? 0) > LATEST_MS) return null;
    // Its opening words, whole, which leaves out a publisher's suffix.
    const words = title.replaceAll(/["()]/gu, '').split(/\s[-–—|]\s/u)[0] ?? title;
    const cut = words.lastIndexOf(' ', MAX_KEYWORDS_LENGTH - 2);
    const phrase = words.length > MAX_KEYWORDS_LENGTH - 2 ? words.slice(0, cut) : words;
    return (access) => list(access, 'latest', { qInTitle: `"${phrase}"` });
  },
};

export const adapter: VendorAdapter = {
  probe: (access) => list(access, 'latest', { language: 'en' }),
  feeds: [newsDataFeed, newsDataArchive],
};
