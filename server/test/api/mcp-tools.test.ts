import { afterAll, afterEach, describe, expect, test } from 'vitest';
import { z } from 'zod';
import { addDays, dayOf } from '../../src/domain/time/day.ts';
import { HOUR_MS } from '../../src/domain/time/instant.ts';
import { mcpOf } from '../support/mcp-client.ts';
import { NEWS_KEY, startNewsServers } from '../support/news-servers.ts';
import { ALPHA_VANTAGE_SAYS, FINNHUB_PATHS } from '../support/quote-vendors.ts';
import { recentListing } from '../support/recent-listing.ts';
import { startTestServer } from '../support/test-server.ts';
import { startYahooServer, type YahooListing } from '../support/yahoo-server.ts';

const [today, at] = [dayOf(Date.now(), 'UTC'), Date.now() - 20 * HOUR_MS];
const CUT = 'Zorvex cuts full-year forecast';

/** Nineteen closes of 50 and then one of 45, after months at 80. */
function fallen(symbol: string): YahooListing {
  const bars = recentListing(symbol).bars.map(({ date }, index, { length }) => ({
    date,
    close: index === length - 1 ? 45 : index < length - 20 ? 80 : 50,
  }));
  return { symbol, bars };
}

const coin = (symbol: string): YahooListing => ({
  symbol,
  type: 'CRYPTOCURRENCY',
  timeZone: 'UTC',
  hours: ['00:00', '23:59'],
  bars: Array.from({ length: 30 }, (_, n) => ({ date: addDays(today, n - 29), close: 100 + n })),
});

const yahoo = await startYahooServer([
  { ...fallen('ZRVX'), name: 'Zorvex Inc.' },
  { ...fallen('KELP'), news: [{ title: 'KELP beats estimates', publishedAt: at }] },
  { symbol: 'NEW', bars: recentListing('NEW').bars.slice(-19) },
  coin('BTC-USD'),
  coin('ETH-USD'),
]);
const vendors = await startNewsServers();
const { FINNHUB: finnhub, ALPHA_VANTAGE: alphaVantage, MEDIASTACK: mediaStack } = vendors.servers;
const server = await startTestServer({ YAHOO_BASE_URL: yahoo.url, ...vendors.environment() });
const mcp = await mcpOf(server);

afterEach(async () => {
  for (const vendor of [yahoo, ...Object.values(vendors.servers)]) vendor.restore();
  await server.desk.prisma.sourceHealth.deleteMany();
  await server.desk.prisma.sourceRequest.deleteMany();
});
afterAll(async () => {
  await mcp.close();
  await server.stop();
  await Promise.all([yahoo.close(), vendors.close()]);
});

const body = 'Zorvex now expects sales of $4.2 billion, said Mara Quill.';
vendors.plan.paid = true;
vendors.stories.NEWSDATA.push({ title: CUT, at, body, publisher: 'Wire' });
vendors.stories.ALPHA_VANTAGE.push({ title: CUT, at: at + HOUR_MS, sentiment: -0.6 });
vendors.stories.MEDIASTACK.push({ title: 'Pumps are in short supply', at, publisher: 'Post' });

describe('prices', () => {
  test('the z-score is of 20 closes whatever the timeframe, and the change is in per cent', async () => {
    const common = {
      ticker: 'ZRVX',
      anomaly: {
        mean: 49.75,
        std: expect.closeTo(Math.sqrt(1.25)),
        zscore: expect.closeTo(-4.75 / Math.sqrt(1.25)),
        is_anomaly: true,
      },
      latest_price: 45,
      change_pct: -10,
      source: 'Yahoo Finance',
      simulated: false,
    };
    const usual = await mcp.call('get_price_data', { ticker: 'zrvx', timeframe: null });
    const long = await mcp.call('get_price_data', { ticker: 'ZRVX', timeframe: '40d' });
    expect([usual, long]).toMatchObject([
      { ...common, timeframe: '5d', prices: { length: 5 } },
      { ...common, timeframe: '40d', prices: { length: 40 } },
    ]);
  });

  test('19 closes have no z-score', async () => {
    expect(await mcp.call('get_price_data', { ticker: 'NEW' })).toMatchObject({
      anomaly: { zscore: null, mean: null, std: null, is_anomaly: null },
    });
  });

  test('a tool that is named after a vendor asks that one first', async () => {
    const t = Math.floor(at / 1000);
    finnhub.override(FINNHUB_PATHS.quote, { body: { c: 42, h: 43, l: 39, o: 41, pc: 40, t } });
    const fields = {
      '01. symbol': 'ZRVX',
      '02. open': '41',
      '03. high': '45',
      '04. low': '39',
      '05. price': '44',
      '06. volume': '2500',
      '07. latest trading day': fallen('ZRVX').bars.at(-1)?.date,
      '08. previous close': '40',
    };
    alphaVantage.overrideAll({ body: { 'Global Quote': fields } });
    const common = { ticker: 'ZRVX', low: 39, previous_close: 40 };
    expect(await mcp.call('get_finnhub_quote', { ticker: 'ZRVX' })).toMatchObject({
      ...common,
      current_price: 42,
      change: 2,
      change_pct: 5,
      high: 43,
      open: 41,
      timestamp: new Date(t * 1000).toISOString(),
      source: 'Finnhub',
    });
    expect(await mcp.call('get_alpha_stock_quote', { ticker: 'ZRVX' })).toMatchObject({
      ...common,
      price: 44,
      change: 4,
      change_pct: 10,
      high: 45,
      volume: 2500,
      latest_trading_day: fields['07. latest trading day'],
      source: 'Alpha Vantage',
    });
  });

  test('with its vendor down it answers from Yahoo, and says so', async () => {
    finnhub.overrideAll(502);
    alphaVantage.overrideAll(ALPHA_VANTAGE_SAYS.dayUsed);
    for (const tool of ['get_finnhub_quote', 'get_alpha_stock_quote']) {
      expect(await mcp.call(tool, { ticker: 'KELP' })).toMatchObject({
        change_pct: -10,
        source: 'Yahoo Finance',
        notes: expect.arrayContaining([expect.stringContaining('from Yahoo Finance, not from')]),
      });
    }
  });

  test("candles are Finnhub's, or Yahoo's on a plan without them", async () => {
    const t = [Date.parse(today) / 1000];
    const candles = { s: 'ok', t, o: [2], h: [4], l: [1], c: [3], v: [9] };
    finnhub.override(FINNHUB_PATHS.candle, { body: candles });
    const timestamp = `${today}T00:00:00.000Z`;
    expect(await mcp.call('get_crypto_candles', { symbol: 'eth' })).toMatchObject({
      candles: [{ timestamp, open: 2, high: 4, low: 1, close: 3, volume: 9 }],
      source: 'Finnhub',
    });
    finnhub.override(FINNHUB_PATHS.candle, 403);
    expect(await mcp.call('get_crypto_candles', { symbol: 'BTC' })).toMatchObject({
      symbol: 'BTC',
      resolution: 'D',
      candle_count: 5,
      latest_close: 129,
      source: 'Yahoo Finance',
    });
  });
});

describe('news', () => {
  test('a listed article can be read in full, and scored against a move', async () => {
    const found = await mcp.call('search_market_moving_news', { ticker: 'ZRVX' });
    const article = { title: CUT, source: 'Wire', published_at: expect.any(String) };
    expect(found).toMatchObject({
      timeframe: '7d',
      article_count: 1,
      articles: [{ ...article, sentiment: 'negative', ai_summary: body, category: 'business' }],
    });
    const [listed] = z.tuple([z.looseObject({ article_id: z.string() })]).parse(found.articles);
    const { article_id } = listed;
    expect(await mcp.call('fetch_article_deep_dive', { article_id })).toMatchObject({
      ...article,
      full_content: body,
      key_entities: ['Zorvex', 'Mara Quill'],
      key_figures: { '$4.2 billion': body },
    });
    const price_event = { ticker: 'ZRVX', change_pct: '-10%', timestamp: at + 1000 };
    for (const news_event of [listed, { article_id }]) {
      expect(await mcp.call('verify_correlation', { price_event, news_event })).toMatchObject({
        strength: 'STRONG',
        temporal_score: 1,
        relevance_score: 1,
        change_pct: -10,
      });
    }
    const earlier = await mcp.call('get_price_data', { ticker: 'ZRVX' });
    expect(
      await mcp.call('verify_correlation', { price_event: earlier, news_event: listed }),
    ).toMatchObject({ correlation_score: 0, temporal_score: 0, change_pct: -10 });
  });

  test("sentiment is Alpha Vantage's, or else the lexicon's", async () => {
    expect(await mcp.call('get_news_sentiment', { tickers: 'ZRVX' })).toMatchObject({
      ticker: 'ZRVX',
      sentiment_score_avg: -0.6,
      sentiment_label: 'Bearish',
      article_count: 1,
      articles: [{ title: CUT, source: 'Benzinga', sentiment_score: -0.6 }],
      source: 'Alpha Vantage',
    });
    alphaVantage.overrideAll(502);
    expect(await mcp.call('get_news_sentiment', { tickers: ['KELP'] })).toMatchObject({
      sentiment_label: 'Bullish',
      scored_by: ["Candor's lexicon"],
      source: expect.stringContaining('Yahoo Finance'),
    });
  });

  test('keywords go to MediaStack with the defaults, or else to NewsData.io', async () => {
    expect(await mcp.call('search_mediastack_news', { keywords: 'pumps' })).toMatchObject({
      keywords: 'pumps',
      article_count: 1,
      articles: [{ source: 'Post', author: null, country: 'us', language: 'en' }],
      source: 'MediaStack',
    });
    expect(Object.fromEntries(mediaStack.requests().at(-1)?.url.searchParams ?? [])).toMatchObject({
      countries: 'us',
      languages: 'en',
      sort: 'published_desc',
    });
    mediaStack.overrideAll(502);
    expect(await mcp.call('search_mediastack_news', { keywords: 'forecast' })).toMatchObject({
      articles: [{ title: CUT }],
      source: 'NewsData.io',
      notes: [expect.stringContaining('news may be missing. MediaStack is unavailable')],
    });
    mediaStack.restore();
    expect(await mcp.call('search_mediastack_news', { keywords: 'valves' })).toMatchObject({
      notes: [expect.stringContaining('No article from that time came from MediaStack')],
    });
  });
});

test.each([
  ['get_price_data', { ticker: 'GONE' }],
  ['get_finnhub_quote', { ticker: 'GONE' }],
  ['get_crypto_candles', { symbol: 'SOL' }],
  ['search_mediastack_news', { keywords: 'gone' }],
])('with every source down, %s is an error that holds no key', async (tool, input) => {
  yahoo.override('all', 503);
  for (const vendor of Object.values(vendors.servers))
    vendor.overrideAll({ status: 500, body: { error: `Failed for ${NEWS_KEY}` } });
  const message = await mcp.refusal(tool, input);
  expect(message).toContain('unavailable');
  expect(message).not.toContain(NEWS_KEY);
});

test.each([
  ['get_price_data', { ticker: 'NOPE' }, 'No source knows the symbol NOPE'],
  ['get_price_data', { ticker: 'ZRVX', timeframe: 'soon' }, 'not a timeframe'],
  ['get_price_data', { ticker: 'ZRVX', period: '1y' }, 'period'],
  ['fetch_article_deep_dive', { article_id: 'none' }, 'No article has that id'],
  ['get_news_sentiment', { tickers: '' }, 'one to 5 tickers'],
  ['get_news_sentiment', { tickers: 'ZRVX', limit: 0 }, 'limit'],
  ['get_news_sentiment', { tickers: 'ZRVX', topics: 'earnings,foo' }, '"foo" is not one of'],
  ['get_crypto_candles', { symbol: 'BTC', resolution: '2' }, 'resolution'],
  ['verify_correlation', { price_event: {}, news_event: { title: CUT } }, 'a ticker'],
])('%s names what is wrong with %j', async (tool, input, cause) => {
  expect(await mcp.refusal(tool, input)).toContain(cause);
});
