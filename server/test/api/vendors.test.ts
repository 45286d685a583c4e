import { inspect } from 'node:util';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { createSourceLedger } from '../../src/db/sources/source-ledger.ts';
import type { Quota } from '../../src/domain/sources/quota.ts';
import type { VendorId } from '../../src/domain/sources/vendors.ts';
import { DAY_MS, MINUTE_MS } from '../../src/domain/time/instant.ts';
import { apiOf } from '../support/api.ts';
import { everythingStored } from '../support/everything-stored.ts';
import { VENDOR_KEY } from '../support/loopback-vendors.ts';
import {
  ALPHA_VANTAGE_SAYS,
  FINNHUB_PATHS,
  startAlphaVantageServer,
  startFinnhubServer,
} from '../support/quote-vendors.ts';
import { recentListing } from '../support/recent-listing.ts';
import { startTestServer } from '../support/test-server.ts';
import { startYahooServer } from '../support/yahoo-server.ts';

const WATCHED = ['WA', 'WB', 'WC', 'WD', 'WE', 'WF'];
const yahoo = await startYahooServer(['ORBT', 'KELP', 'SPY', ...WATCHED].map(recentListing));
const finnhub = await startFinnhubServer({
  keys: [VENDOR_KEY],
  quotes: { ONLY: { price: 37, previousClose: 34, at: Date.now() } },
  metrics: { ORBT: { netProfitMarginTTM: 24.3 } },
});
const alphaVantage = await startAlphaVantageServer({ keys: [VENDOR_KEY] });
const server = await startTestServer({
  YAHOO_BASE_URL: yahoo.url,
  FINNHUB_API_KEY: VENDOR_KEY,
  FINNHUB_BASE_URL: finnhub.url,
  FINNHUB_QUOTA: '1000/day',
  ALPHA_VANTAGE_API_KEY: VENDOR_KEY,
  ALPHA_VANTAGE_BASE_URL: alphaVantage.url,
  ALPHA_VANTAGE_QUOTA: '25/day',
});
const api = apiOf(server);

afterEach(async () => {
  for (const vendor of [yahoo, finnhub, alphaVantage]) vendor.restore();
  await server.desk.prisma.sourceHealth.deleteMany();
});
afterAll(async () => {
  await server.stop();
  await Promise.all([yahoo.close(), finnhub.close(), alphaVantage.close()]);
});

const statusOf = async (vendor: VendorId) =>
  (await server.desk.sources.statuses()).find(({ id }) => id === vendor);
const quoteOf = (symbol: string, incognito = false) =>
  api.send(
    `{ instrument(symbol: "${symbol}", incognito: ${incognito}) { quote { price { amount currency } source stale } } }`,
  );

test('callers that share only the database never pass a quota, and old requests lapse', async () => {
  const { prisma } = server.desk;
  const quotas: Quota[] = [
    { limit: 5, period: 'MINUTE' },
    { limit: 7, period: 'DAY' },
  ];
  const race = async (now: number) => {
    const takes = Array.from({ length: 12 }, () =>
      createSourceLedger(prisma).take('RACE', quotas, now),
    );
    const refusals = (await Promise.all(takes)).filter((full) => full !== null);
    return [takes.length - refusals.length, refusals[0]?.resetsAt];
  };
  expect(await race(0)).toEqual([5, MINUTE_MS]);
  expect(await race(MINUTE_MS)).toEqual([2, DAY_MS]);
  expect(await race(2 * DAY_MS)).toEqual([5, 2 * DAY_MS + MINUTE_MS]);
  expect(await prisma.sourceRequest.count({ where: { account: 'RACE' } })).toBe(5);
});

test("with Yahoo down, a symbol that was never seen has Finnhub's quote", async () => {
  yahoo.override('all', 503);
  expect((await quoteOf('ONLY')).data).toEqual({
    instrument: {
      quote: { price: { amount: '37', currency: 'USD' }, source: 'Finnhub', stale: false },
    },
  });
  expect(await statusOf('FINNHUB')).toMatchObject({
    state: 'WORKING',
    lastAnswerAt: expect.any(Number),
  });
  expect((await statusOf('YAHOO'))?.lastError?.message).toContain('HTTP 503');
});

test("a decision's facts name the source of each", async () => {
  const id = await api.finish('analyze', { symbols: ['ORBT'] });
  const facts = [
    { key: 'netMargin', source: 'Finnhub' },
    { key: 'rsi14', source: 'Yahoo Finance' },
  ];
  expect(await api.read(id, 'decisions { facts { key source } }')).toEqual({
    decisions: [{ facts: expect.arrayContaining(facts) }],
  });
});

test('an incognito look is counted, and leaves no symbol', async () => {
  yahoo.override('chart', { status: 200, body: { chart: { result: [] } } });
  const before = finnhub.requests().length;
  await quoteOf('HUSH', true);
  expect(finnhub.requests()).toHaveLength(before + 1);
  expect((await statusOf('FINNHUB'))?.quotas[0]?.remaining).toBe(1000 - before - 1);
  expect((await everythingStored(server.desk.prisma)).join()).not.toContain('HUSH');
});

test('an echoed key is in no reply, log or row, and a count and a rest outlast a restart', async () => {
  const logged = [vi.spyOn(server.desk.logger, 'warn'), vi.spyOn(server.desk.logger, 'error')];
  finnhub.overrideAll({
    status: 500,
    body: { error: `${VENDOR_KEY} ${encodeURIComponent(VENDOR_KEY)}` },
  });
  alphaVantage.overrideAll(ALPHA_VANTAGE_SAYS.dayUsed);
  const id = await api.finish('analyze', { symbols: ['KELP'] });
  const run = await api.read(id, 'status decisions { facts { text source } }');
  yahoo.override('all', 503);
  const reply = await quoteOf('GONE');
  expect(reply.errors).toHaveLength(1);
  const stored = await everythingStored(server.desk.prisma);
  expect(stored.join()).toContain('Alpha Vantage is unavailable');
  const seen = [run, reply, stored, logged.map((spy) => spy.mock.calls)];
  const whole = { depth: null, maxArrayLength: null, maxStringLength: null };
  expect(inspect(seen, whole)).not.toMatch(/secret(\+|%2B)key/i);

  const asked = alphaVantage.requests().length;
  await server.restart();
  await quoteOf('LOST');
  expect(alphaVantage.requests()).toHaveLength(asked);
  expect((await statusOf('ALPHA_VANTAGE'))?.state).toBe('QUOTA_SPENT');
  expect((await statusOf('FINNHUB'))?.quotas[0]?.remaining).toBe(1000 - finnhub.requests().length);
});

test('the watchlist leaves half of a quota, which a single quote may use', async () => {
  await server.restart({ environment: { FINNHUB_QUOTA: '4/day' } });
  await server.desk.prisma.sourceRequest.deleteMany();
  for (const symbol of WATCHED) {
    await api.query(`mutation { watchlistAdd(input: { symbol: "${symbol}" }) { __typename } }`);
  }
  yahoo.override('quote', 500);
  const before = finnhub.requests(FINNHUB_PATHS.quote).length;
  await api.query('{ watchlist { instruments { quote { source } } } }');
  expect(finnhub.requests(FINNHUB_PATHS.quote)).toHaveLength(before + 2);
  await quoteOf('SPY');
  expect(finnhub.requests(FINNHUB_PATHS.quote)).toHaveLength(before + 3);
});
