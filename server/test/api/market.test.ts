import { afterAll, describe, expect, test } from 'vitest';
import { apiOf } from '../support/api.ts';
import { startDesk } from '../support/desk-fixture.ts';
import { FOLDER_STORY } from '../support/market-folder.ts';
import { recentListing } from '../support/recent-listing.ts';
import { startTestServer } from '../support/test-server.ts';
import { startYahooServer } from '../support/yahoo-server.ts';

const { api, server } = await startDesk('RULES');
const { earningsDay, unexplainedDay, splitDay } = FOLDER_STORY;

describe('on a folder', () => {
  test('an instrument has its anomalies, indicators and a quote that shows its age', async () => {
    expect(
      await api.query(`{ instrument(symbol: "zeta") { name currency benchmarkSymbol simulated quote { stale at }
        anomalies(from: "${earningsDay}", to: "${unexplainedDay}") { date }
        indicators(asOf: "2023-02-10T00:00:00Z") { sma20 sma50 } } }`),
    ).toEqual({
      name: FOLDER_STORY.name,
      currency: 'USD',
      benchmarkSymbol: 'SPY',
      simulated: false,
      quote: { stale: true, at: '2024-06-28T20:00:00.000Z' },
      anomalies: [{ date: earningsDay }, { date: unexplainedDay }],
      indicators: { sma20: expect.any(Number), sma50: null },
    });
  });

  test('a chart from before a split shows prices as they traded', async () => {
    const close = async (basis: string) =>
      Number(
        /[\d.]+/.exec(
          JSON.stringify(
            await api.query(
              `{ instrument(symbol: "ZETA") { prices(from: "${earningsDay}", to: "${earningsDay}", basis: "${basis}") { bars { close } } } }`,
            ),
          ),
        ),
      );
    expect((await close(earningsDay)) / (await close(splitDay))).toBeCloseTo(
      FOLDER_STORY.splitRatio,
    );
  });

  test('an unknown symbol is null, a name finds it, and a backward range is refused', async () => {
    expect(await api.query('{ instrument(symbol: "NOPE") { name } }')).toBeNull();
    expect(await api.query('{ instrumentSearch(query: "zetaline") { symbol } }')).toEqual([
      { symbol: 'ZETA' },
    ]);
    const backward =
      '{ instrument(symbol: "ZETA") { anomalies(from: "2024-02-02", to: "2024-02-01") { date } } }';
    await expect(api.query(backward)).rejects.toThrow(/INVALID_INPUT/);
  });

  test('a share can be traded, and an index cannot', async () => {
    const query = 'query ($symbol: String!) { instrument(symbol: $symbol) { tradable } }';
    expect(await api.query(query, { symbol: 'ZETA' })).toEqual({ tradable: true });
    expect(await api.query(query, { symbol: '^VIX' })).toEqual({ tradable: false });
  });

  test('a setting makes the z-score the detector, and a practice clock hides what comes later', async () => {
    await api.finish('explain', { symbol: 'ZETA', date: unexplainedDay });
    await server.restart({
      environment: { MOVE_DETECTOR: 'price_z_score', CANDOR_NOW: `${earningsDay}T22:00:00Z` },
    });
    const id = await api.finish('explain', { symbol: 'ZETA' });
    expect(await api.read(id, 'practice move { statistics { date detector isAnomaly } }')).toEqual({
      practice: true,
      move: { statistics: { date: earningsDay, detector: 'PRICE_Z_SCORE', isAnomaly: true } },
    });
    expect(await api.query('{ moves(symbol: "ZETA") { nodes { statistics { date } } } }')).toEqual({
      nodes: [{ statistics: { date: earningsDay } }],
    });
    expect(await api.request('explain', { symbol: 'ZETA', date: unexplainedDay })).toMatchObject({
      message: expect.stringContaining('future'),
    });
  });

  test('offline with no folder, a real symbol is unavailable and the demo market works', async () => {
    await server.restart({ environment: { MARKET_DATA_DIR: undefined } });
    await expect(api.query('{ instrument(symbol: "ZETA") { name } }')).rejects.toThrow(
      /OFFLINE.*UNAVAILABLE/,
    );
    expect(await api.request('analyze', { symbols: ['ZETA'] })).toMatchObject({
      __typename: 'UnavailableError',
    });
    const id = await api.finish('analyze', { symbols: ['ZETA', 'ACME.DEMO'] });
    expect(
      await api.read(id, 'status failures { symbol } decisions { instrument { symbol } }'),
    ).toEqual({
      status: 'COMPLETED',
      failures: [{ symbol: 'ZETA' }],
      decisions: [{ instrument: { symbol: 'ACME.DEMO' } }],
    });
  });
});

describe('on Yahoo', async () => {
  const yahoo = await startYahooServer(['ORBT', 'SPY', 'KELP'].map(recentListing));
  const live = await startTestServer({ YAHOO_BASE_URL: yahoo.url });
  const liveApi = apiOf(live);
  afterAll(async () => {
    await live.stop();
    await yahoo.close();
  });
  const PRICES =
    '{ instrument(symbol: "ORBT") { prices(from: "2000-01-01", to: "2000-01-02") { source stale } } }';

  test('starting the server asks nothing of it', () => {
    expect(yahoo.requests()).toEqual([]);
  });

  test('a decision names it as the source', async () => {
    const id = await liveApi.finish('analyze', { symbols: ['ORBT'], depth: 'FAST' });
    expect(await liveApi.read(id, 'decisions { facts { key source } }')).toEqual({
      decisions: [{ facts: expect.arrayContaining([{ key: 'rsi14', source: 'Yahoo Finance' }]) }],
    });
  });

  test('in an outage, prices fetched before a restart show as stale, and others are unavailable', async () => {
    await liveApi.query(PRICES);
    await live.desk.prisma.marketCacheEntry.updateMany({
      data: { fetchedAt: new Date(Date.now() - 86_400_000) },
    });
    yahoo.override('all', 401);
    await live.restart();
    expect(await liveApi.query(PRICES)).toEqual({
      prices: { source: 'Yahoo Finance', stale: true },
    });
    expect(await liveApi.request('explain', { symbol: 'KELP' })).toEqual({
      __typename: 'UnavailableError',
      message: expect.stringContaining('Yahoo Finance'),
    });
  });
});
