import { describe, expect, it } from 'vitest';
import { InvalidInputError, NotFoundError } from '../../src/domain/failures/refusals.ts';
import { MAX_ARTICLES_FROM_SOURCE } from '../../src/domain/news/merge.ts';
import { LEXICON } from '../../src/domain/news/sentiment-report.ts';
import { hoursAgo, LAST_WEEK, loopbackNews } from '../support/loopback-news.ts';
import { mediaStackError } from '../support/news-servers.ts';

const RECALL = {
  title: 'Zorvex recalls its flagship pump',
  at: hoursAgo(20),
  body: 'A seal leaks.',
};
const BEAT = { title: 'Zorvex beats estimates', at: hoursAgo(30) };
const titlesOf = (articles: { title: string }[]) => articles.map(({ title }) => title);

describe('an article by its id', () => {
  it('has no text on a free plan, and costs one credit however often it is read', async () => {
    const { news, stories, counts } = await loopbackNews(['NEWSDATA']);
    stories.NEWSDATA.push(RECALL);
    const listed = await news.articles(' $zrvx', LAST_WEEK);
    expect(JSON.stringify(listed)).not.toContain('ONLY AVAILABLE');
    const id = listed.value[0]?.id ?? '';
    await news.article(id);
    expect(await news.article(id)).toMatchObject({ source: 'NewsData.io', value: { text: null } });
    expect(counts().NEWSDATA).toBe(2);
  });

  it("gets its text from NewsData.io's copy of the story, and from no other story", async () => {
    const { news, stories, plan } = await loopbackNews(['FINNHUB', 'NEWSDATA']);
    plan.paid = true;
    stories.FINNHUB.push(RECALL, BEAT, { title: 'Zorvex opens a plant', at: hoursAgo(1) });
    stories.NEWSDATA.push(RECALL, {
      ...RECALL,
      title: `Why ${BEAT.title} so often, and what next`,
    });
    const { value } = await news.articles('ZRVX', LAST_WEEK);
    const read = await Promise.all(value.map(({ id }) => news.article(id)));
    expect(read.map((one) => [one.source, one.value.text])).toEqual([
      ['Finnhub', null],
      ['NewsData.io', RECALL.body],
      ['Finnhub', null],
    ]);
  });

  it('is unknown before it was published, as is a made-up id or symbol', async () => {
    const { news, stories, start } = await loopbackNews(['FINNHUB']);
    stories.FINNHUB.push(RECALL);
    const id = (await news.articles('ZRVX', LAST_WEEK)).value[0]?.id ?? '';
    await expect(start(RECALL.at).news.article(id)).resolves.toMatchObject({ value: { id } });
    await expect(start(RECALL.at - 1).news.article(id)).rejects.toThrow(NotFoundError);
    await expect(news.article('\0')).rejects.toThrow(NotFoundError);
    await expect(news.articles('NOPE', LAST_WEEK)).rejects.toThrow(NotFoundError);
  });

  it('holds nothing of a copy that is later than market time', async () => {
    const { news, stories, plan, start } = await loopbackNews();
    plan.paid = true;
    const later = { ...BEAT, at: hoursAgo(10), url: 'https://wire.example/soared' };
    stories.FINNHUB.push(BEAT, { ...RECALL, summary: 'A seal may leak.' });
    stories.NEWSDATA.push({ ...later, summary: 'It soared.', body: 'It soared by 30%.' });
    stories.ALPHA_VANTAGE.push(
      { ...later, sentiment: 0.9 },
      { ...RECALL, at: later.at, summary: 'The shares sank by 30% on the next day.' },
    );
    const [recall, beat] = (await news.articles('ZRVX', LAST_WEEK)).value;
    expect(recall?.summary).toBe('A seal may leak.');
    const readAt = async (now: number) => (await start(now).news.article(beat?.id ?? '')).value;
    expect(JSON.stringify(await readAt(later.at - 1))).not.toMatch(/soared|Alpha Vantage/);
    expect(await readAt(later.at)).toMatchObject({
      url: later.url,
      summary: 'It soared.',
      text: 'It soared by 30%.',
      tone: { score: 0.9 },
    });
  });
});

describe('sentiment', () => {
  it("is Alpha Vantage's for the ticker, by topic, time and order, even while Yahoo is down", async () => {
    const { news, stories, yahoo } = await loopbackNews();
    yahoo.override('all', 401);
    stories.ALPHA_VANTAGE.push(
      { ...RECALL, sentiment: -0.5 },
      { ...BEAT, sentiment: 0.1, topic: 'earnings' },
    );
    const read = (query: object) => news.sentiment({ symbols: ['zrvx'], ...query });
    expect(await read({})).toMatchObject({
      source: 'Alpha Vantage',
      value: { average: -0.2, label: 'Somewhat-Bearish', scoredBy: ['Alpha Vantage'] },
    });
    expect((await read({ topics: ['earnings'] })).value.average).toBe(0.1);
    expect((await read({ sort: 'EARLIEST', limit: 1 })).value.average).toBe(0.1);
    expect((await read({ from: RECALL.at })).value.average).toBe(-0.5);
    expect((await read({ topics: ['ipo'] })).value).toMatchObject({ average: null, label: null });
  });

  it("is the lexicon's, and says so, when Alpha Vantage fails", async () => {
    const { news, servers, yahooStories, counts } = await loopbackNews(['ALPHA_VANTAGE']);
    servers.ALPHA_VANTAGE.overrideAll(502);
    yahooStories.push(
      { title: BEAT.title, publishedAt: BEAT.at },
      { title: 'Markets crash', publishedAt: BEAT.at },
    );
    expect(await news.sentiment({ symbols: ['ZRVX'], topics: ['earnings'] })).toMatchObject({
      source: 'Yahoo Finance',
      failures: [expect.stringContaining('Alpha Vantage is unavailable')],
      value: {
        label: 'Bullish',
        scoredBy: [LEXICON],
        unapplied: ['topics'],
        articles: [{ title: BEAT.title }],
      },
    });
    expect(counts().ALPHA_VANTAGE).toBe(1);
  });

  it('is unavailable when the main sources fail and the others have nothing', async () => {
    const { news, servers, yahoo } = await loopbackNews(['ALPHA_VANTAGE']);
    yahoo.override('search', 500);
    await expect(news.sentiment({ symbols: ['ZRVX'] })).rejects.toThrow(/Yahoo Finance is unav/);
    yahoo.restore();
    servers.ALPHA_VANTAGE.overrideAll(502);
    await expect(news.sentiment({ symbols: ['ZRVX'], sort: 'EARLIEST' })).rejects.toThrow(
      /Alpha Vantage is unav/,
    );
  });

  it('of too many articles keeps those that the order puts first, and says that it cut', async () => {
    const { news, stories } = await loopbackNews(['FINNHUB']);
    const notes = Array.from({ length: MAX_ARTICLES_FROM_SOURCE }, (_, n) => `Zorvex note ${n}`);
    stories.FINNHUB.push(BEAT, ...notes.map((title) => ({ title, at: hoursAgo(1) })));
    for (const sort of ['EARLIEST', 'RELEVANCE'] as const) {
      const { value } = await news.sentiment({ symbols: ['ZRVX'], sort, limit: 1 });
      expect([titlesOf(value.articles), value.cut]).toEqual([[BEAT.title], true]);
    }
  });

  it('asks for each ticker apart, and lets none crowd out another', async () => {
    const { news, stories, yahoo } = await loopbackNews(['ALPHA_VANTAGE']);
    yahoo.override('all', 401);
    stories.ALPHA_VANTAGE.push(RECALL, BEAT, { title: 'Kelp', at: hoursAgo(99), ticker: 'KELP' });
    const { value } = await news.sentiment({ symbols: ['ZRVX', 'KELP'], limit: 2 });
    expect(value.articles.map(({ symbol }) => symbol)).toEqual(['ZRVX', 'KELP']);
  });
});

describe('a keyword search', () => {
  const query = { keywords: 'zorvex', categories: ['general'], countries: ['-us'] };

  it('goes to MediaStack with every filter, once for any limit', async () => {
    const { news, stories, servers } = await loopbackNews();
    stories.MEDIASTACK.push(BEAT, RECALL);
    const { source, value } = await news.search(query);
    expect([source, value.unapplied]).toEqual(['MediaStack', []]);
    expect(titlesOf(value.articles)).toEqual([RECALL.title, BEAT.title]);
    expect((await news.search({ ...query, limit: 1 })).value.articles).toHaveLength(1);
    expect(servers.MEDIASTACK.requests().map(({ url }) => url.search)).toEqual([
      expect.stringContaining('categories=general&countries=-us&sort=published_desc'),
    ]);
  });

  it('goes on to NewsData.io and then Yahoo, and names the filters that each lacks', async () => {
    const { news, stories, servers, yahooStories } = await loopbackNews();
    servers.MEDIASTACK.overrideAll(mediaStackError(429, 'usage_limit_reached'));
    stories.NEWSDATA.push(BEAT, RECALL);
    expect(
      await news.search({ ...query, keywords: 'zorvex -pump', sort: 'popularity' }),
    ).toMatchObject({
      source: 'NewsData.io',
      value: { unapplied: ['sort'], articles: [{ title: BEAT.title }] },
    });
    expect(servers.NEWSDATA.requests()[0]?.url.search).toContain('category=top&excludecountry=us');
    servers.NEWSDATA.overrideAll(502);
    yahooStories.push(
      { title: BEAT.title, publishedAt: BEAT.at },
      { title: 'Markets today', publishedAt: BEAT.at },
    );
    expect(await news.search(query)).toMatchObject({
      source: 'Yahoo Finance',
      value: { unapplied: ['categories', 'countries'], articles: [{ title: BEAT.title }] },
    });
  });

  it('spends no quota in a practice that the vendors do not reach', async () => {
    const { start, counts } = await loopbackNews();
    const { value } = await start(hoursAgo(65)).news.search(query);
    expect(value).toMatchObject({ articles: [], outOfReach: true, simulated: false });
    expect(counts()).toMatchObject({ MEDIASTACK: 0, NEWSDATA: 0 });
  });

  it('never passes off the demo market for real news', async () => {
    const { news, yahoo } = await loopbackNews([]);
    yahoo.override('all', 401);
    await expect(news.search({ keywords: 'acme' })).rejects.toThrow(/Yahoo Finance is unavailable/);
  });
});

it('sends no demo symbol and no bad request to a vendor', async () => {
  const { news, counts, yahoo } = await loopbackNews();
  const { value } = await news.articles('ACME.DEMO', { from: hoursAgo(500), to: hoursAgo(0) });
  await Promise.all(value.map(({ id }) => news.article(id)));
  expect((await news.sentiment({ symbols: ['ACME.DEMO'] })).source).toBe('Demo market');
  expect((await news.search({ keywords: 'ACME.DEMO' })).value.articles).toHaveLength(10);
  for (const refused of [
    () => news.search({ keywords: ' -only ' }),
    () => news.search({ keywords: 'x'.repeat(101) }),
    () => news.search({ keywords: 'pumps', countries: ['america'] }),
    () => news.search({ keywords: 'pumps', limit: 0 }),
    () => news.sentiment({ symbols: [] }),
    () => news.sentiment({ symbols: ['ZRVX'], topics: ['gossip'] }),
    () => news.sentiment({ symbols: ['ZRVX'], from: hoursAgo(-1) }),
    () => news.sentiment({ symbols: ['ZRVX', 'ACME.DEMO'] }),
    () => news.articles('ZRVX', { from: Number.NaN, to: 0 }),
  ])
    await expect(refused()).rejects.toThrow(InvalidInputError);
  expect([...Object.values(counts()), yahoo.requests().length]).toEqual([0, 0, 0, 0, 0]);
});
