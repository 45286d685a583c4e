import { describe, expect, onTestFinished, test } from 'vitest';
import { createFolderSource } from '../../src/adapters/folder/folder-source.ts';
import { createYahooSource } from '../../src/adapters/yahoo/yahoo-source.ts';
import type { Ranking } from '../../src/domain/discovery/ranking.ts';
import { UnavailableError } from '../../src/domain/failures/refusals.ts';
import { addDays, isWeekend } from '../../src/domain/time/day.ts';
import { HOUR_MS, MINUTE_MS } from '../../src/domain/time/instant.ts';
import type { DiscoveryOptions } from '../../src/services/discovery/discovery.ts';
import { discoveryOver } from '../support/discovery-over.ts';
import { loopbackYahoo } from '../support/loopback-yahoo.ts';
import { writeMarketFolder } from '../support/market-folder.ts';
import { memoryCache } from '../support/stub-source.ts';
import type { YahooListing, YahooOverride } from '../support/yahoo-server.ts';

const NOW = '2024-06-28T22:00:00Z';
const DAYS = Array.from({ length: 220 }, (_, index) => addDays('2024-06-28', index - 219)).filter(
  (day) => !isWeekend(day),
);

function company(symbol: string, drift: number, fields = {}, accounts = {}): YahooListing {
  return {
    symbol,
    bars: DAYS.map((date, day) => ({ date, close: 50 * (1 + drift) ** day + 0.1 * (day % 2) })),
    modules: { financialData: { totalRevenue: 2e9, revenueGrowth: 0.1, ...accounts } },
    screener: {
      lists: ['most_actives', 'undervalued_growth_stocks'],
      fields: { marketCap: 8e9, averageDailyVolume3Month: 1e6, ...fields },
    },
  };
}

const symbolsOf = ({ candidates }: Ranking) => candidates.map(({ symbol }) => symbol);
const reasonsOf = ({ leftOut }: Ranking) =>
  Object.fromEntries(leftOut.map(({ symbol, reason }) => [symbol, reason]));

async function onYahoo(listings = [company('FAST', 0.004), company('SLOW', 0.001)]) {
  const yahoo = await loopbackYahoo(NOW, listings);
  const { cache, sources, server } = yahoo;
  /** Another process on the same cache. */
  const start = (options: Partial<DiscoveryOptions> = {}) => {
    const real = { source: createYahooSource({ baseUrl: server.url }), live: true };
    return discoveryOver(real, { cache, sources, ...options });
  };
  return { ...yahoo, start, rank: start() };
}

describe('on Yahoo', () => {
  test('each symbol is ranked or has its reason, and only the plausible cost requests', async () => {
    const { rank, server } = await onYahoo([
      company('SLOW', 0.001),
      company('FAST', 0.004),
      { ...company('BARE', -0.001, { marketCap: undefined }), modules: {} },
      company('HUGE', 0.004, { marketCap: 3e12 }),
      company('THIN', 0.004, { averageDailyVolume3Month: 900 }),
      company('PINK', 0.004, { exchange: 'PNK' }),
      company('DRUG', 0.004, {}, { totalRevenue: undefined }),
      company('FADE', 0.004, {}, { revenueGrowth: -0.04 }),
    ]);
    const ranking = await rank();
    expect(symbolsOf(ranking)).toEqual(['FAST', 'SLOW', 'BARE']);
    expect(ranking.leftOut.map(({ symbol, detail }) => `${symbol}: ${detail}`)).toEqual([
      'DRUG: It reports no revenue.',
      'FADE: Its revenue fell 4% from a year before.',
      'HUGE: Its market value of 3 trillion USD is over 50 billion USD.',
      'PINK: It is not the ordinary share of a company listed in the US.',
      expect.stringMatching(
        /^THIN: It trades [\d.]+ thousand USD a day, which is under 10 million/,
      ),
    ]);
    expect(ranking.unchecked).toEqual(
      ['MARKET_VALUE', 'REVENUE', 'REVENUE_GROWTH'].map((filter) => ({
        filter,
        symbols: ['BARE'],
      })),
    );
    expect(server.requests('chart')).toHaveLength(5);
  });

  test('300 companies cost 158 requests, for the 50 nearest their high', async () => {
    const letters = (index: number) =>
      String(index)
        .split('')
        .map((digit) => 'ABCDEFGHIJ'[+digit]);
    const many = Array.from({ length: 300 }, (_, index) =>
      company(letters(100 + index).join(''), 0.001, { fiftyTwoWeekHigh: 400 - index }),
    );
    const { rank, server } = await onYahoo(many);
    const ranking = await rank();
    const nearest = many.slice(200, 250).map(({ symbol }) => symbol);
    expect(symbolsOf(ranking).toSorted()).toEqual(nearest);
    expect(ranking.leftOut.filter(({ reason }) => reason === 'SHORTLIST')).toHaveLength(200);
    expect(server.requests()).toHaveLength(158);
  });

  test('one screen serves every outlook, caller and process for an hour', async () => {
    const { rank, start, server, pass } = await onYahoo();
    await Promise.all([rank('DAY'), rank('MONTH')]);
    const asked = server.requests().length;
    pass(HOUR_MS - 1);
    expect(await start()()).toMatchObject({ asOf: Date.parse(NOW), fallback: false });
    expect(server.requests()).toHaveLength(asked);
    expect(server.requests('screener')).toHaveLength(6);
    pass(1);
    server.expireCrumb();
    expect(await rank()).toMatchObject({ asOf: Date.now(), fallback: false, notices: [] });
  });

  const EMPTY = { status: 200, body: { finance: { result: [{ quotes: [] }], error: null } } };
  test.each<['screener' | 'chart', YahooOverride]>([
    ['screener', 429],
    ['screener', 'drop'],
    ['screener', EMPTY],
    ['screener', { status: 200, body: '<html>' }],
    ['chart', 503],
  ])('%s failing with %j is unavailable, or the last ranking', async (endpoint, failure) => {
    const { rank, start, server, pass } = await onYahoo();
    const first = await rank();
    pass(3 * HOUR_MS);
    server.override(endpoint, failure);
    expect(await rank()).toEqual({ ...first, fallback: true });
    await expect(start({ cache: memoryCache() })()).rejects.toThrow(UnavailableError);
  });

  test('after seven prices have failed, the rest are still read', async () => {
    // The lists name these by a symbol that has no chart.
    const gone = 'ABCDEFG'.split('').map((one) => company(one, 0.001, { symbol: `${one}X` }));
    const good = 'HIJKLMNOP'.split('').map((one) => company(one, 0.001));
    const { rank } = await onYahoo([...gone, ...good]);
    const ranking = await rank();
    expect(ranking.candidates).toHaveLength(9);
    expect(ranking.notices).toEqual(['The prices of 7 of 16 could not be read.']);
  });

  test('prices that hang are given up after eight', async () => {
    const { start, server } = await onYahoo(
      'ABCDEFGHIJKLMNOP'.split('').map((one) => company(one, 0)),
    );
    server.override('chart', 'hang');
    const impatient = () => (server.requests('screener').length === 6 ? 50 : 20_000);
    await expect(start({ timeoutMs: impatient })()).rejects.toThrow('no answer in 0.05 s');
    expect(server.requests('chart').length).toBeLessThanOrEqual(8);
  });

  test('failed accounts are named as unchecked, and asked for again in five minutes', async () => {
    const { rank, server, pass } = await onYahoo();
    server.override('quoteSummary', 500);
    expect(await rank()).toMatchObject({
      unchecked: [{ filter: 'REVENUE', symbols: ['FAST', 'SLOW'] }, { filter: 'REVENUE_GROWTH' }],
      notices: ['Revenue could not be read. Yahoo Finance is unavailable: it answered HTTP 500.'],
    });
    server.restore();
    pass(5 * MINUTE_MS);
    expect(await rank()).toMatchObject({ unchecked: [], notices: [] });
  });

  test('a practice gets neither today’s lists nor today’s ranking', async () => {
    const { rank, start, server } = await onYahoo();
    await rank();
    const asked = server.requests().length;
    await expect(start({ practising: true })()).rejects.toThrow('would give away the future');
    expect(server.requests()).toHaveLength(asked);
  });
});

describe('on a folder', () => {
  async function onFolder() {
    const folder = await writeMarketFolder();
    onTestFinished(() => folder.remove());
    const real = { source: createFolderSource(folder.directory), live: false };
    const cache = memoryCache();
    const at = (now: string, options: Partial<DiscoveryOptions> = { cache }) =>
      discoveryOver(real, {
        practising: true,
        clock: { now: () => Date.parse(now) },
        ...options,
      })();
    return { folder, at };
  }

  test('it names the filters that it has no data for, a broken file and a delisted share', async () => {
    const { folder, at } = await onFolder();
    const lines = (await folder.read('prices/QUIL.csv')).split('\n');
    await folder.write('prices/GONE.csv', lines.slice(0, -30).join('\n'));
    await folder.write('prices/TORN.csv', 'date,close\n2024-06-28,many\n');
    const ranking = await at('2024-08-01T00:00:00Z');
    expect(ranking.unchecked).toEqual([
      { filter: 'MARKET_VALUE', symbols: symbolsOf(ranking) },
      { filter: 'REVENUE', symbols: ['QUIL'] },
      { filter: 'REVENUE_GROWTH', symbols: ['QUIL'] },
    ]);
    expect(reasonsOf(ranking)).toMatchObject({
      GONE: 'PRICE_HISTORY',
      SPY: 'US_COMPANY',
      TORN: 'UNAVAILABLE',
    });
    expect(ranking.notices).toContain(
      'The prices end on 2024-06-28, so this is the ranking of that day.',
    );
  });

  test('a practice sees no later ranking, price or filing', async () => {
    const { folder, at } = await onFolder();
    await at(NOW);
    const evening = '2024-04-24T22:00:00Z';
    const early = await at(evening);
    const zeta = early.candidates.find(({ symbol }) => symbol === 'ZETA');
    expect(zeta).toMatchObject({ closedOn: '2024-04-24', annualRevenue: 4 * 880e6 });
    for (const name of ['prices/ZETA.csv', 'prices/QUIL.csv']) {
      const text = await folder.read(name);
      await folder.write(name, text.slice(0, text.indexOf('2024-04-25')));
    }
    expect((await at(evening, {})).candidates).toEqual(early.candidates);
    expect((await at('2024-04-24T22:59:00Z')).asOf).toBe(early.asOf);
  });
});
