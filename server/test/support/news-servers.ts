import { createHash } from 'node:crypto';
import { DAY_MS, HOUR_MS, MINUTE_MS, type Instant } from '../../src/domain/time/instant.ts';
import { startVendorServer, type VendorReply, type VendorRequest } from './vendor-server.ts';

export const NEWS_KEY = 'news-key-5f3a9c';

const VENDORS = ['FINNHUB', 'ALPHA_VANTAGE', 'NEWSDATA', 'MEDIASTACK'] as const;
export type NewsVendor = (typeof VENDORS)[number];

interface Story {
  title: string;
  at: Instant;
  /** As the vendor spells it. Default: ZRVX. */
  ticker?: string;
  url?: string;
  publisher?: string;
  summary?: string;
  body?: string;
  /** Alpha Vantage's, for the ticker. */
  sentiment?: number;
  relevance?: number;
  topic?: string;
}

const LOCKED = 'ONLY AVAILABLE IN PAID PLANS';
const idOf = ({ title }: Story) => createHash('md5').update(title).digest('hex');
const iso = (at: Instant) => new Date(at).toISOString().slice(0, 19);
const compact = (at: Instant) => iso(at).replaceAll(/[-:]/gu, '');
const linkOf = (story: Story) => story.url ?? `https://news.example/${idOf(story)}`;
const tickerOf = (story: Story) => story.ticker ?? 'ZRVX';
const holds = (text: string, words: string) => text.toLowerCase().includes(words.toLowerCase());

function finnhubNews(stories: Story[], query: URLSearchParams): VendorReply {
  const [symbol, from, to] = ['symbol', 'from', 'to'].map((name) => query.get(name));
  if (!symbol || !from || !to) return { status: 422, body: { error: 'Wrong parameters.' } };
  // Its dates' zone is unknown, so the stand-in takes the awkward one, New York's.
  const dayOf = ({ at }: Story) => iso(at - 5 * HOUR_MS).slice(0, 10);
  const body = stories
    .filter((story) => tickerOf(story) === symbol && dayOf(story) >= from && dayOf(story) <= to)
    .map((story, id) => ({
      id,
      category: 'company',
      datetime: Math.floor(story.at / 1000),
      headline: story.title,
      related: symbol,
      source: story.publisher ?? 'Yahoo',
      summary: story.summary ?? '',
      url: story.url ?? `https://finnhub.io/api/news?id=${idOf(story)}`,
      image: '',
    }));
  return { body };
}

function alphaVantageNews(stories: Story[], query: URLSearchParams): VendorReply {
  const [ticker, topic] = [query.get('tickers') ?? '', query.get('topics')];
  if (/[^\w:-]/u.test(ticker))
    return { body: { Information: `Invalid ticker format: ${ticker}.` } };
  const [from, to] = [query.get('time_from') ?? '0', query.get('time_to') ?? '9'];
  const feed = stories
    .filter((story) => tickerOf(story) === ticker && (topic === null || story.topic === topic))
    .filter(({ at }) => compact(at) >= from && compact(at) <= to)
    .map((story) => ({
      title: story.title,
      url: linkOf(story),
      time_published: compact(story.at),
      authors: [],
      summary: story.summary ?? '',
      source: story.publisher ?? 'Benzinga',
      topics: [{ topic: story.topic ?? 'technology', relevance_score: '0.8' }],
      overall_sentiment_score: 0.9,
      ticker_sentiment: [
        { ticker: 'OTHER', relevance_score: '0.6', ticker_sentiment_score: '0.8' },
        {
          ticker,
          relevance_score: String(story.relevance ?? 1),
          ticker_sentiment_score: String(story.sentiment ?? 0),
        },
      ],
    }));
  if (feed.length > 0) return { body: { items: String(feed.length), feed } };
  return { body: { Information: 'No articles found. Please adjust the time range.' } };
}

export const newsDataError = (status: number, code: string): VendorReply => ({
  status,
  body: { status: 'error', results: { code, message: `Refused for ${NEWS_KEY}` } },
});

function newsDataNews(stories: Story[], query: URLSearchParams, paid: boolean): VendorReply {
  if (!paid && Number(query.get('size')) > 10) return newsDataError(422, 'UnsupportedFilter');
  const [all = '', ...unwanted] = (query.get('q') ?? query.get('qInTitle') ?? '').split(' NOT ');
  const wanted = all.replaceAll('"', '').split(' AND ');
  const results = stories
    .filter(({ at }) => paid || at <= Date.now() - 12 * HOUR_MS)
    .filter((story) => (query.get('id') ?? idOf(story)) === idOf(story))
    .filter(({ title }) =>
      wanted.every((any) => any.split(' OR ').some((word) => holds(title, word))),
    )
    .filter(({ title }) => !unwanted.some((word) => holds(title, word)))
    .slice(0, paid ? 50 : 10)
    .map((story) => ({
      article_id: idOf(story),
      title: story.title,
      link: linkOf(story),
      description: story.summary ?? null,
      content: paid ? (story.body ?? null) : LOCKED,
      pubDate: iso(story.at).replace('T', ' '),
      pubDateTZ: 'UTC',
      source_id: 'wire',
      source_name: story.publisher ?? 'Wire',
      language: 'english',
      country: ['united states of america'],
      category: ['business'],
      sentiment: 'ONLY AVAILABLE IN PROFESSIONAL AND CORPORATE PLANS',
      ai_org: 'ONLY AVAILABLE IN CORPORATE PLANS',
      ai_summary: LOCKED,
    }));
  return { body: { status: 'success', totalResults: results.length, results, nextPage: null } };
}

export const mediaStackError = (status: number, code: string): VendorReply => ({
  status,
  body: { error: { code, message: `Refused for ${NEWS_KEY}` } },
});

function mediaStackNews(stories: Story[], query: URLSearchParams): VendorReply {
  if (query.has('date')) return mediaStackError(403, 'function_access_restricted');
  const data = stories
    .filter(({ at }) => at <= Date.now() - 30 * MINUTE_MS)
    .filter(({ title, summary }) => holds(`${title} ${summary}`, query.get('keywords') ?? ''))
    .map((story) => ({
      author: null,
      title: story.title,
      description: story.summary ?? null,
      url: linkOf(story),
      source: story.publisher ?? null,
      image: null,
      category: 'business',
      language: 'en',
      country: 'us',
      published_at: `${iso(story.at + 2 * HOUR_MS)}+02:00`,
    }));
  const count = data.length;
  return { body: { pagination: { limit: 100, offset: 0, count, total: count }, data } };
}

const unless = (key: unknown, refusal: VendorReply) => (key === NEWS_KEY ? null : refusal);

/** The news endpoints of four vendors on loopback, on free plans unless `plan.paid` is set. */
export async function startNewsServers() {
  const stories: Record<NewsVendor, Story[]> = {
    FINNHUB: [],
    ALPHA_VANTAGE: [],
    NEWSDATA: [],
    MEDIASTACK: [],
  };
  const plan = { paid: false };

  function archive({ url: { searchParams: query } }: VendorRequest) {
    if (!plan.paid) return newsDataError(422, 'UnsupportedFilter');
    const [from, to] = [query.get('from_date') ?? '', query.get('to_date') ?? ''];
    const dated = stories.NEWSDATA.filter(({ at }) => iso(at) >= from && iso(at) <= to);
    return newsDataNews(dated, query, true);
  }

  function latest({ url }: VendorRequest) {
    const recent = stories.NEWSDATA.filter(({ at }) => at > Date.now() - 2 * DAY_MS);
    return newsDataNews(recent, url.searchParams, plan.paid);
  }

  const servers = {
    FINNHUB: await startVendorServer(
      { '/api/v1/company-news': ({ url }) => finnhubNews(stories.FINNHUB, url.searchParams) },
      ({ headers }) =>
        unless(headers['x-finnhub-token'], { status: 401, body: { error: 'Invalid API key' } }),
    ),
    ALPHA_VANTAGE: await startVendorServer(
      { '/query': ({ url }) => alphaVantageNews(stories.ALPHA_VANTAGE, url.searchParams) },
      ({ url }) =>
        unless(url.searchParams.get('apikey'), {
          body: { 'Error Message': 'the parameter apikey is invalid or missing' },
        }),
    ),
    NEWSDATA: await startVendorServer(
      { '/api/1/latest': latest, '/api/1/archive': archive },
      ({ headers }) => unless(headers['x-access-key'], newsDataError(401, 'Unauthorized')),
    ),
    MEDIASTACK: await startVendorServer(
      { '/v1/news': ({ url }) => mediaStackNews(stories.MEDIASTACK, url.searchParams) },
      ({ url }) =>
        unless(url.searchParams.get('access_key'), mediaStackError(401, 'invalid_access_key')),
    ),
  };

  return {
    servers,
    stories,
    plan,
    /** The settings that switch these vendors on. */
    environment: (vendors: readonly NewsVendor[] = VENDORS): Record<string, string> => ({
      ...Object.fromEntries(vendors.map((id) => [`${id}_API_KEY`, NEWS_KEY])),
      ...Object.fromEntries(VENDORS.map((id) => [`${id}_BASE_URL`, servers[id].url])),
      ALPHA_VANTAGE_QUOTA: '25/day',
    }),
    /** How many requests each has had. */
    counts: () => Object.fromEntries(VENDORS.map((id) => [id, servers[id].requests().length])),
    close: () => Promise.all(VENDORS.map((id) => servers[id].close())),
  };
}
