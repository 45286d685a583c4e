import { describe, expect, it } from 'vitest';
import { newsFindings } from '../../src/domain/facts/news-facts.ts';
import { UnavailableError } from '../../src/domain/failures/refusals.ts';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../src/domain/time/instant.ts';
import { hoursAgo, LAST_WEEK, loopbackNews, ZORVEX } from '../support/loopback-news.ts';
import { mediaStackError, NEWS_KEY, newsDataError } from '../support/news-servers.ts';
import { instrumentOf } from '../support/stub-source.ts';

const RECALL = 'Zorvex recalls its flagship pump';
const BUSY_DAY = [RECALL, 'Zorvex names a finance chief', 'Regulator questions Zorvex'].map(
  (title, index) => ({ title, at: hoursAgo(index + 1) }),
);
const NONE = { FINNHUB: 0, NEWSDATA: 0, ALPHA_VANTAGE: 0, MEDIASTACK: 0 };
const LAST_MONTH = { from: Date.parse('2025-02-04T01:00Z'), to: Date.parse('2025-02-05T21:00Z') };

describe('merging', () => {
  it('makes one article of four copies, with the earliest time and the richest fields', async () => {
    const { market, stories, yahooStories, plan } = await loopbackNews();
    plan.paid = true;
    const url = 'https://wire.example/recall';
    stories.FINNHUB.push({ title: `${RECALL} - Reuters`, at: hoursAgo(20) });
    yahooStories.push({ title: RECALL, publishedAt: hoursAgo(19), link: `${url}?.tsrc=rss` });
    stories.NEWSDATA.push({ title: RECALL, at: hoursAgo(18), body: '<p>One.</p><p>Two.</p>' });
    stories.ALPHA_VANTAGE.push({
      title: 'Pump trouble for Zorvex',
      at: hoursAgo(17),
      url: `${url}?utm_source=av`,
      summary: 'A seal may <b>leak</b>.',
      sentiment: -0.4,
    });
    expect(await market.headlines(ZORVEX, LAST_WEEK)).toMatchObject({
      source: 'Yahoo Finance, Finnhub, NewsData.io, Alpha Vantage',
      fallback: false,
      value: [
        {
          source: 'Finnhub',
          publishedAt: hoursAgo(20),
          url: `${url}?.tsrc=rss`,
          text: 'One.\n\nTwo.',
          summary: 'A seal may leak.',
          tone: { score: -0.4, by: 'Alpha Vantage' },
        },
      ],
    });
  });

  it.each(['FINNHUB', 'NEWSDATA', 'ALPHA_VANTAGE', 'MEDIASTACK'] as const)(
    "reads %s's time exactly, and leaves out another company's news",
    async (vendor) => {
      const { market, stories } = await loopbackNews([vendor]);
      stories[vendor].push(
        { title: RECALL, at: hoursAgo(14) },
        { title: 'Ten funds to watch', at: hoursAgo(15), relevance: 0.6 },
      );
      const { value } = await market.headlines(ZORVEX, LAST_WEEK);
      expect(value).toMatchObject([{ title: RECALL, publishedAt: hoursAgo(14), text: null }]);
    },
  );

  it('asks for a past move by its dates, once, and gives nothing from after the window', async () => {
    const { market, stories, start, pass, counts } = await loopbackNews();
    const first = { title: RECALL, at: LAST_MONTH.from + 1000 };
    stories.FINNHUB.push(first, { title: 'Zorvex sinks', at: LAST_MONTH.to + 1000 });
    stories.ALPHA_VANTAGE.push({ ...first, at: LAST_MONTH.to + 1000, summary: 'It closed lower.' });
    const { value } = await market.headlines(ZORVEX, LAST_MONTH);
    expect(value).toEqual([expect.objectContaining({ title: RECALL, publishedAt: first.at })]);
    expect(JSON.stringify(value)).not.toContain('closed lower');
    pass(20 * HOUR_MS);
    await start().market.headlines(ZORVEX, LAST_MONTH);
    expect(counts()).toEqual({ FINNHUB: 1, NEWSDATA: 1, ALPHA_VANTAGE: 1, MEDIASTACK: 0 });
  });

  it("reads NewsData.io's archive on a paid plan, and takes a free plan's refusal for no coverage", async () => {
    const { market, stories, plan, pass } = await loopbackNews(['NEWSDATA']);
    stories.NEWSDATA.push({ title: RECALL, at: LAST_MONTH.to - HOUR_MS });
    expect((await market.headlines(ZORVEX, LAST_MONTH)).value).toEqual([]);
    plan.paid = true;
    pass(25 * HOUR_MS);
    expect((await market.headlines(ZORVEX, LAST_MONTH)).value).toMatchObject([{ title: RECALL }]);
  });

  it('gives a practice clock nothing that came later', async () => {
    const { stories, start } = await loopbackNews(['FINNHUB']);
    stories.FINNHUB.push(...BUSY_DAY);
    const { value } = await start(hoursAgo(2.5)).market.headlines(ZORVEX, LAST_WEEK);
    expect(value.map(({ title }) => title)).toEqual(['Regulator questions Zorvex']);
  });

  it('spells each symbol as its vendor does, and sends none that it cannot know', async () => {
    const { market, servers } = await loopbackNews(['FINNHUB', 'ALPHA_VANTAGE']);
    for (const instrument of [
      instrumentOf('BRK-B'),
      instrumentOf('BTC-USD', { type: 'CRYPTO' }),
      instrumentOf('OCDO.L', { currency: 'GBP', timeZone: 'Europe/London' }),
      instrumentOf('ACME.DEMO'),
    ])
      await market.headlines(instrument, LAST_WEEK);
    const sent = (vendor: keyof typeof servers, name: string) =>
      servers[vendor].requests().map(({ url }) => url.searchParams.get(name));
    expect(sent('FINNHUB', 'symbol')).toEqual(['BRK.B']);
    expect(sent('ALPHA_VANTAGE', 'tickers')).toEqual(['BRK-B', 'CRYPTO:BTC']);
  });

  it('searches by the names that headlines use', async () => {
    const { market, servers } = await loopbackNews(['NEWSDATA']);
    const names = {
      META: 'Meta Platforms, Inc.',
      PG: 'Procter & Gamble Company',
      GM: 'General Motors',
    };
    for (const [symbol, name] of Object.entries(names)) {
      await market.headlines(instrumentOf(symbol, { name }), LAST_WEEK);
    }
    expect(servers.NEWSDATA.requests().map(({ url }) => url.searchParams.get('qInTitle'))).toEqual([
      '"meta platforms" OR "meta"',
      '"procter & gamble" OR "procter"',
      '"general motors"',
    ]);
  });

  it('reads headlines that were cached without a source', async () => {
    const { market, cache, yahoo } = await loopbackNews([]);
    const article = { title: RECALL, publisher: null, url: null, dateOnly: false, text: null };
    const value = [{ ...article, publishedAt: hoursAgo(1) }];
    await cache.put('Yahoo Finance:headlines:ZRVX', { value, fetchedAt: Date.now() });
    expect(await market.headlines(ZORVEX, LAST_WEEK)).toMatchObject({ value });
    expect(yahoo.requests()).toEqual([]);
  });
});

describe('small quotas', () => {
  it('are left alone when the plentiful sources cover the window', async () => {
    const { market, stories, counts } = await loopbackNews();
    stories.FINNHUB.push(...BUSY_DAY);
    await market.headlines(ZORVEX, LAST_WEEK);
    expect(counts()).toEqual({ ...NONE, FINNHUB: 1 });
  });

  it('are spent when those have only older stories, but for the last resort', async () => {
    const { market, stories, counts } = await loopbackNews();
    stories.FINNHUB.push(...BUSY_DAY.map(({ title }) => ({ title, at: hoursAgo(100) })));
    await market.headlines(ZORVEX, LAST_WEEK, { plentifulOnly: true });
    expect(counts()).toEqual({ ...NONE, FINNHUB: 1 });
    await market.headlines(ZORVEX, LAST_WEEK);
    expect(counts()).toEqual({ FINNHUB: 1, NEWSDATA: 1, ALPHA_VANTAGE: 1, MEDIASTACK: 0 });
  });

  it('are spent when those only report the move itself', async () => {
    const { market, stories, counts } = await loopbackNews(['FINNHUB', 'ALPHA_VANTAGE']);
    const reports = ['Zorvex shares sink 9%', 'Zorvex stock plunges', 'Zorvex tumbles to a low'];
    stories.FINNHUB.push(...reports.map((title) => ({ title, at: hoursAgo(1) })));
    await market.headlines(ZORVEX, LAST_WEEK);
    expect(counts().ALPHA_VANTAGE).toBe(1);
  });

  it('are spent once in seven passes of a scan, whichever process makes them', async () => {
    const { start, pass, counts } = await loopbackNews();
    for (let turn = 0; turn < 7; turn += 1) {
      await start().market.headlines(ZORVEX, { from: hoursAgo(96), to: Date.now() });
      pass(15 * MINUTE_MS);
    }
    expect(counts()).toEqual({ FINNHUB: 7, NEWSDATA: 1, ALPHA_VANTAGE: 1, MEDIASTACK: 1 });
  });

  it('are spent twice on long windows, whatever their length', async () => {
    const { market, stories, counts } = await loopbackNews(['ALPHA_VANTAGE']);
    stories.ALPHA_VANTAGE.push({ title: RECALL, at: hoursAgo(12 * 24) });
    const found = [];
    for (const days of [10, 14, 31, 366, 730, 5000]) {
      const window = { from: Date.now() - days * DAY_MS, to: Date.now() };
      found.push((await market.headlines(ZORVEX, window)).value.length);
    }
    expect([found, counts().ALPHA_VANTAGE]).toEqual([[0, 1, 1, 1, 1, 1], 2]);
  });

  it('are only half spent by scans', async () => {
    const { market, counts } = await loopbackNews(['ALPHA_VANTAGE']);
    for (const letter of 'ABCDEFGHIJKLMNOP') {
      await market.headlines(instrumentOf(`ZZ${letter}`), LAST_WEEK, { background: true });
    }
    expect(counts().ALPHA_VANTAGE).toBe(13);
  });

  it('keep giving what they gave, once the others have caught up', async () => {
    const { market, stories, pass, counts } = await loopbackNews(['FINNHUB', 'ALPHA_VANTAGE']);
    stories.ALPHA_VANTAGE.push({ title: 'Zorvex loses its largest customer', at: hoursAgo(5) });
    await market.headlines(ZORVEX, LAST_WEEK);
    stories.FINNHUB.push(...BUSY_DAY);
    pass(5 * HOUR_MS);
    const later = await market.headlines(ZORVEX, LAST_WEEK);
    expect([later.value.length, later.fallback, counts().ALPHA_VANTAGE]).toEqual([4, false, 1]);
  });
});

describe('failures', () => {
  it('cost only the articles of the source that failed', async () => {
    const { market, stories, servers, yahoo } = await loopbackNews();
    yahoo.override('all', 401);
    servers.FINNHUB.overrideAll('drop');
    servers.NEWSDATA.overrideAll({ body: { status: 'success', results: [{ headline: RECALL }] } });
    stories.ALPHA_VANTAGE.push({ title: RECALL, at: hoursAgo(1) });
    expect(await market.headlines(ZORVEX, LAST_WEEK)).toMatchObject({
      source: 'Alpha Vantage',
      value: [{ title: RECALL }],
    });
  });

  it('of all are "unavailable", with each reason and no key, and nothing is asked again', async () => {
    const { market, servers, yahoo, counts } = await loopbackNews();
    yahoo.override('all', 401);
    servers.FINNHUB.overrideAll({ status: 429, body: { error: 'API limit reached.' } });
    servers.NEWSDATA.overrideAll(newsDataError(200, 'Unauthorized'));
    const Information = `We have detected your API key as ${NEWS_KEY} and our standard API rate limit is 25 requests per day`;
    servers.ALPHA_VANTAGE.overrideAll({ body: { Information } });
    servers.MEDIASTACK.overrideAll(mediaStackError(200, 'usage_limit_reached'));
    const error = await market.headlines(ZORVEX, LAST_WEEK).catch((thrown: unknown) => thrown);
    expect(error).toBeInstanceOf(UnavailableError);
    expect(String(error)).toMatch(
      /Yahoo.*Finnhub.*fewer requests.*NEWSDATA_API_KEY.*Alpha Vantage.*quota.*MediaStack.*quota/,
    );
    expect(String(error)).not.toContain(NEWS_KEY);
    await expect(market.headlines(ZORVEX, LAST_WEEK)).rejects.toThrow(UnavailableError);
    expect(counts()).toEqual({ FINNHUB: 1, NEWSDATA: 1, ALPHA_VANTAGE: 1, MEDIASTACK: 1 });
  });

  it('of the only source that reaches a past move are not "no coverage"', async () => {
    const { market, servers } = await loopbackNews(['FINNHUB']);
    servers.FINNHUB.overrideAll(502);
    await expect(market.headlines(ZORVEX, LAST_MONTH)).rejects.toThrow(/Finnhub is unavailable/);
    servers.FINNHUB.restore();
    expect(await market.headlines(ZORVEX, LAST_MONTH)).toMatchObject({
      source: 'Yahoo Finance, Finnhub',
      value: [],
    });
  });

  it('of the main sources are not "no coverage", whatever the others or the cache lack', async () => {
    const { market, servers, yahoo, pass } = await loopbackNews();
    await market.headlines(ZORVEX, LAST_WEEK);
    pass(HOUR_MS);
    yahoo.override('search', 500);
    servers.FINNHUB.overrideAll(500);
    for (const instrument of [ZORVEX, instrumentOf('KELP')]) {
      await expect(market.headlines(instrument, LAST_WEEK)).rejects.toThrow(/Yahoo.*Finnhub/);
    }
  });

  it('of some vendors are named, and of all are "unavailable" when Yahoo has nothing', async () => {
    const { market, servers } = await loopbackNews(['FINNHUB', 'ALPHA_VANTAGE']);
    servers.FINNHUB.overrideAll(500);
    const partial = await market.headlines(ZORVEX, LAST_WEEK);
    expect(newsFindings(ZORVEX, partial, LAST_WEEK.to).gap?.reason).toMatch(
      /^No news coverage.*Finnhub is unavailable/,
    );
    servers.ALPHA_VANTAGE.overrideAll(500);
    await expect(market.headlines(instrumentOf('KELP'), LAST_WEEK)).rejects.toThrow(
      /Finnhub is unavailable.*Alpha Vantage is unavailable/,
    );
  });

  it('leave the last answer, marked as stale', async () => {
    const { market, stories, servers, pass } = await loopbackNews(['FINNHUB']);
    stories.FINNHUB.push(...BUSY_DAY);
    await market.headlines(ZORVEX, LAST_WEEK);
    servers.FINNHUB.overrideAll(502);
    pass(HOUR_MS);
    const { value, fallback, fetchedAt } = await market.headlines(ZORVEX, LAST_WEEK);
    expect([value.length, fallback, fetchedAt]).toEqual([3, true, hoursAgo(0)]);
  });

  it("over one symbol leave Finnhub's news of the others", async () => {
    const { market, stories, servers } = await loopbackNews(['FINNHUB']);
    servers.FINNHUB.overrideAll({ status: 403, body: { error: "You don't have access." } });
    await market.headlines(instrumentOf('NSRGY'), LAST_WEEK);
    servers.FINNHUB.restore();
    stories.FINNHUB.push(...BUSY_DAY);
    expect((await market.headlines(ZORVEX, LAST_WEEK)).value).toHaveLength(3);
  });

  it('are told apart by a test of the key', async () => {
    const { sources, servers } = await loopbackNews();
    await Promise.all([sources.probe('NEWSDATA'), sources.probe('MEDIASTACK')]);
    servers.NEWSDATA.overrideAll(newsDataError(429, 'ApiLimitExceeded'));
    await expect(sources.probe('NEWSDATA')).rejects.toMatchObject({ kind: 'QUOTA' });
    servers.MEDIASTACK.overrideAll(mediaStackError(403, 'https_access_restricted'));
    await expect(sources.probe('MEDIASTACK')).rejects.toThrow(/no HTTPS/);
  });
});
