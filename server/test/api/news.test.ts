import { afterAll, describe, expect, test } from 'vitest';
import { createMarketCache } from '../../src/db/market/market-cache.ts';
import { createArticleStore, MAX_STORED_ARTICLES } from '../../src/db/news/article-store.ts';
import { MAX_ONE_OFF_ANSWERS, withBoundedNews } from '../../src/db/news/bounded-cache.ts';
import { LEXICON } from '../../src/domain/news/sentiment-report.ts';
import { ONE_OFF } from '../../src/domain/news/spans.ts';
import { instantOf } from '../../src/domain/time/day.ts';
import { DAY_MS, HOUR_MS } from '../../src/domain/time/instant.ts';
import { apiOf } from '../support/api.ts';
import { FOLDER_END } from '../support/desk-fixture.ts';
import { writeMarketFolder } from '../support/market-folder.ts';
import { startNewsServers } from '../support/news-servers.ts';
import { recentListing } from '../support/recent-listing.ts';
import { startTestServer } from '../support/test-server.ts';
import { startYahooServer } from '../support/yahoo-server.ts';
import { lastSessionDay } from '../../src/domain/market/calendar.ts';
import { instrumentOf } from '../support/stub-source.ts';

const day = lastSessionDay(instrumentOf('ZRVX'), Date.now() - 20 * DAY_MS);
const quiet = recentListing('ZRVX');
const bars = quiet.bars.map((bar) => (bar.date < day ? bar : { ...bar, close: 30 }));
const listings = [{ ...quiet, name: 'Zorvex Inc.', bars }, ...['SPY', 'KELP'].map(recentListing)];
const [yahoo, vendors] = await Promise.all([startYahooServer(listings), startNewsServers()]);
const server = await startTestServer({ YAHOO_BASE_URL: yahoo.url, ...vendors.environment() });
const api = apiOf(server);
afterAll(async () => {
  await server.stop();
  await Promise.all([yahoo.close(), vendors.close()]);
});

const at = (time: string) => instantOf(day, time, 'America/New_York');
const lastMonth = () => ({ from: Date.now() - 30 * DAY_MS, to: Date.now() });
const CUT = 'Zorvex cuts full-year forecast';
vendors.stories.FINNHUB.push(
  { title: `${CUT} - Reuters`, at: at('08:30') },
  { title: 'Zorvex names a new finance chief', at: at('09:00'), summary: 'From June.' },
  { title: 'Zorvex recalls its flagship pump', at: at('16:01') },
);
vendors.stories.ALPHA_VANTAGE.push(
  { title: CUT, at: at('08:00'), sentiment: -0.6 },
  { title: 'KELP wins a contract', at: Date.now() - HOUR_MS, ticker: 'KELP' },
);

describe('on live sources', () => {
  test('a past move is explained by merged news from before the close, each with its source', async () => {
    const id = await api.finish('explain', { symbol: 'ZRVX', date: day });
    const fields = 'move { cause newsSource evidence { article { title source } } }';
    expect(await api.read(id, fields)).toEqual({
      move: {
        cause: 'COMPANY_NEWS',
        newsSource: 'Yahoo Finance, Finnhub, Alpha Vantage',
        evidence: [
          { article: { title: CUT, source: 'Alpha Vantage' } },
          { article: { title: 'Zorvex names a new finance chief', source: 'Finnhub' } },
        ],
      },
    });
  });

  test("an incognito analysis cites a vendor's headline, and stores nothing of it", async () => {
    const id = await api.finish('analyze', { symbols: ['KELP'], depth: 'FAST', incognito: true });
    expect(await api.read(id, 'decisions { facts { key source } }')).toEqual({
      decisions: [
        { facts: expect.arrayContaining([{ key: 'headline1', source: 'Alpha Vantage' }]) },
      ],
    });
    const { marketCacheEntry, storedArticle, sourceHealth } = server.desk.prisma;
    const rows = [marketCacheEntry.findMany(), storedArticle.findMany(), sourceHealth.findMany()];
    expect(JSON.stringify(await Promise.all(rows))).not.toContain('KELP');
  });

  test('an id is the same for callers at once, and holds after a restart with every source down', async () => {
    const list = () => server.desk.news.articles('ZRVX', lastMonth());
    const [{ value }, again] = await Promise.all([list(), list()]);
    expect(value).toHaveLength(3);
    expect(again.value).toEqual(value);
    for (const vendor of Object.values(vendors.servers)) vendor.overrideAll(502);
    await server.restart();
    for (const article of value) {
      expect((await server.desk.news.article(article.id)).value).toEqual(article);
    }
  });
});

describe('what is stored', () => {
  const article = {
    symbol: 'ZRVX',
    title: CUT,
    source: 'Finnhub',
    publisher: null,
    url: null,
    publishedAt: 0,
    dateOnly: false,
    text: null,
    tone: { score: 0, by: LEXICON },
  };

  test('keeps a text that it has, and only the articles listed last', async () => {
    const { prisma } = server.desk;
    const store = createArticleStore(prisma);
    await prisma.storedArticle.createMany({
      data: Array.from({ length: MAX_STORED_ARTICLES }, (_, age) => {
        const listedAt = new Date(DAY_MS - age);
        return {
          id: `old ${age}`,
          value: JSON.stringify({ ...article, id: '' }),
          listedAt,
          fetchedAt: listedAt,
        };
      }),
    });
    const whole = { ...article, id: 'new', text: 'A seal\0 leaks.', borrowedAt: { text: DAY_MS } };
    await store.keep([whole], 0);
    await store.keep([{ ...article, id: 'new' }], 0);
    expect((await store.find('new'))?.value).toEqual(whole);
    expect(await prisma.storedArticle.count()).toBe(MAX_STORED_ARTICLES);
    expect(await store.find('old 0')).not.toBeNull();
    expect(await store.find(`old ${MAX_STORED_ARTICLES - 1}`)).toBeNull();
  });

  test('drops the oldest answers to dates and keywords, and no prices', async () => {
    const { prisma } = server.desk;
    const keys = Array.from(
      { length: MAX_ONE_OFF_ANSWERS },
      (_, n) => `Finnhub:news:${ONE_OFF}${n}`,
    );
    await prisma.marketCacheEntry.createMany({
      data: ['Yahoo Finance:history:OLD', ...keys].map((key, n) => ({
        key,
        value: '[]',
        fetchedAt: new Date(n),
      })),
    });
    const cache = withBoundedNews(prisma, createMarketCache(prisma));
    await cache.put(`Finnhub:news:${ONE_OFF}new`, { value: [], fetchedAt: Date.now() });
    const where = { key: { contains: ONE_OFF } };
    expect(await prisma.marketCacheEntry.count({ where })).toBe(MAX_ONE_OFF_ANSWERS);
    expect(await cache.get(`Finnhub:news:${ONE_OFF}0`)).toBeNull();
    expect(await cache.get('Yahoo Finance:history:OLD')).not.toBeNull();
  });
});

test('a folder answers every question, up to market time and without any vendor', async ({
  onTestFinished,
}) => {
  const folder = await writeMarketFolder();
  onTestFinished(() => folder.remove());
  const lines = [
    { published_at: '2024-06-27T12:00Z', title: 'Zetaline beats estimates', text: 'Orders rose.' },
    { published_at: '2024-06-29T12:00Z', title: 'Zetaline loses orders' },
  ];
  await folder.write('news/ZETA.jsonl', lines.map((line) => JSON.stringify(line)).join('\n'));
  await server.restart({
    environment: { MARKET_DATA_DIR: folder.directory, CANDOR_NOW: FOLDER_END },
  });
  const before = vendors.counts();
  const { news } = server.desk;
  const only = [{ title: 'Zetaline beats estimates' }];

  const { value } = await news.articles('zeta', { from: 0, to: Date.now() });
  expect(value).toMatchObject(only);
  expect(await news.article(value[0]?.id ?? '')).toMatchObject({
    source: 'Market data folder',
    value: { text: 'Orders rose.' },
  });
  expect((await news.sentiment({ symbols: ['ZETA'] })).value).toMatchObject({
    label: 'Bullish',
    scoredBy: [LEXICON],
    articles: only,
  });
  expect((await news.search({ keywords: 'order', languages: ['en'] })).value).toMatchObject({
    articles: only,
    unapplied: ['languages'],
    simulated: false,
  });
  expect(vendors.counts()).toEqual(before);
});

test('with no source at all, a keyword search is of the demo market, and says so', async () => {
  const noKeys = {
    YAHOO_BASE_URL: undefined,
    NEWSDATA_API_KEY: undefined,
    MEDIASTACK_API_KEY: undefined,
  };
  await server.restart({ environment: noKeys });
  const { source, value } = await server.desk.news.search({ keywords: 'acme', limit: 3 });
  expect([source, value.simulated, value.articles.length]).toEqual(['Demo market', true, 3]);
});
