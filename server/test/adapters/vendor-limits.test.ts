import { inspect } from 'node:util';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { vendorHttp } from '../../src/adapters/vendor/vendor-http.ts';
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../../src/domain/time/instant.ts';
import { Settings } from '../../src/settings/settings.ts';
import { loopbackVendors, VENDOR_KEY, type VendorData } from '../support/loopback-vendors.ts';
import { ALPHA_VANTAGE_SAYS, FINNHUB_PATHS } from '../support/quote-vendors.ts';
import { accessTo, sourcesOver } from '../support/sources-over.ts';
import { instrumentOf } from '../support/stub-source.ts';
import type { VendorAnswer } from '../support/vendor-server.ts';

const NOW = '2025-06-11T15:00:00Z';
const AT = Date.parse(NOW);

const letter = (index: number) => String.fromCodePoint(65 + (Math.floor(index) % 26));
const listing = (index: number) => instrumentOf(`Q${letter(index / 26)}${letter(index)}`);

async function vendors(data: VendorData = {}) {
  const all = await loopbackVendors(NOW, data);
  let asked = 0;
  /** A new symbol each time, which no source knows. Gives the error's message, if any. */
  const ask = (wishes: { background?: boolean } = {}, market = all.market) =>
    market.quote(listing((asked += 1)), wishes).then(() => null, String);
  return { ...all, ask };
}

describe('a quota', () => {
  it('is never passed, says when it has room again, and rolls', async () => {
    const { ask, alphaVantage, statusOf, pass } = await vendors();
    await ask();
    pass(HOUR_MS);
    await Promise.all(Array.from({ length: 29 }, () => ask()));
    expect(alphaVantage.requests()).toHaveLength(25);
    expect(await ask()).toContain(
      'its quota of 25 requests a day is used up. Try again in 23 hours',
    );
    expect(await statusOf('ALPHA_VANTAGE')).toMatchObject({
      state: 'QUOTA_SPENT',
      quotas: [{ remaining: 0, resetsAt: AT + DAY_MS }],
    });
    pass(23 * HOUR_MS);
    await Promise.all([ask(), ask()]);
    expect(alphaVantage.requests()).toHaveLength(26);
  });

  it('keeps half from 500 quotes in the background', async () => {
    const { ask, yahoo, finnhub, alphaVantage } = await vendors({
      environment: { FINNHUB_QUOTA: '60/minute' },
    });
    yahoo.override('all', 429);
    await ask({ background: true });
    await Promise.all(Array.from({ length: 499 }, () => ask({ background: true })));
    const counts = () => [finnhub.requests().length, alphaVantage.requests().length];
    expect(counts()).toEqual([30, 13]);
    await ask();
    expect(counts()).toEqual([31, 14]);
  });

  it('for each second is waited out', async () => {
    const { ask, alphaVantage, pass, ledger } = await vendors({
      environment: { ALPHA_VANTAGE_QUOTA: undefined },
    });
    const take = ledger.take.bind(ledger);
    ledger.take = async (...asked) => {
      const full = await take(...asked);
      if (full) pass(SECOND_MS);
      return full;
    };
    expect(await Promise.all([ask(), ask()])).toEqual([null, null]);
    expect([alphaVantage.requests().length, Date.now()]).toEqual([2, AT + SECOND_MS]);
  });

  it('is not spent when it cannot be counted', async () => {
    const { ask, finnhub, ledger } = await vendors();
    ledger.take = () => Promise.reject(new Error('No database.'));
    expect(await ask()).toContain('No database');
    expect(finnhub.requests()).toEqual([]);
  });
});

describe('a rest', () => {
  it.each([
    ['burst', 2 * SECOND_MS, 'RESTING'],
    ['throttled', MINUTE_MS, 'RESTING'],
    ['dayUsed', 9 * HOUR_MS, 'QUOTA_SPENT'],
    ['badKey', HOUR_MS, 'KEY_REFUSED'],
    ['premium', DAY_MS, 'UNTRIED'],
  ] as const)(
    "follows Alpha Vantage's %s inside a 200, in every process",
    async (says, ms, state) => {
      const { ask, alphaVantage, statusOf, start, pass } = await vendors();
      alphaVantage.overrideAll(ALPHA_VANTAGE_SAYS[says]);
      expect(await ask()).toContain('Alpha Vantage is unavailable');
      const status = await statusOf('ALPHA_VANTAGE');
      expect([status?.state, status?.quotas[0]?.remaining]).toEqual([
        state,
        says === 'dayUsed' ? 0 : 24,
      ]);
      alphaVantage.restore();
      pass(ms - 1);
      expect(await ask({}, start())).toContain('Try again in 1 s');
      expect(alphaVantage.requests()).toHaveLength(1);
      pass(1);
      expect(await ask()).toBeNull();
      expect((await statusOf('ALPHA_VANTAGE'))?.state).toBe('WORKING');
    },
  );

  it('begins after three outages in a row, and only for that topic', async () => {
    const { ask, market, finnhub, statusOf, pass } = await vendors();
    const fail = async (times: number) => {
      finnhub.override(FINNHUB_PATHS.quote, 502);
      for (let count = 0; count < times; count += 1) await ask();
      finnhub.restore();
    };
    await fail(2);
    expect((await statusOf('FINNHUB'))?.state).toBe('FAILING');
    expect(await ask()).toBeNull();
    pass(SECOND_MS);
    await fail(5);
    expect(finnhub.requests()).toHaveLength(6);
    expect((await statusOf('FINNHUB'))?.state).toBe('RESTING');
    await market.fundamentals(listing(0), Date.now());
    expect(finnhub.requests(FINNHUB_PATHS.metric)).toHaveLength(1);
    pass(MINUTE_MS);
    expect(await ask()).toBeNull();
  });

  it('lasts as long as a 429 says, and follows no 403 for one symbol', async () => {
    const { ask, finnhub, statusOf } = await vendors();
    finnhub.overrideAll(403);
    for (let count = 0; count < 4; count += 1) expect(await ask()).toContain('that symbol');
    finnhub.overrideAll({ status: 429, headers: { 'retry-after': '900' }, body: {} });
    await ask();
    expect((await statusOf('FINNHUB'))?.restsUntil).toBe(AT + 15 * MINUTE_MS);
  });

  it('ends with a new key, or a test that succeeds', async () => {
    const { ask, finnhub, sources, start, ledger, environment } = await vendors();
    const withKey = (key: string) => ({ ...environment, FINNHUB_API_KEY: key });
    const mistyped = start({ sources: sourcesOver(withKey('mistyped'), { ledger }) });
    expect(await ask({}, mistyped)).toContain('refused the key (HTTP 401). Check FINNHUB_API_KEY');
    expect(await ask({}, mistyped)).toContain('Try again in 60 minutes');
    expect(await ask()).toBeNull();

    finnhub.overrideAll(429);
    await ask();
    finnhub.restore();
    const trial = new Settings(withKey('another'));
    await expect(sources.probe('FINNHUB', trial)).rejects.toMatchObject({ kind: 'KEY' });
    expect(await ask()).toContain('Try again');
    await sources.probe('FINNHUB');
    expect(await ask()).toBeNull();
  });
});

it('a vendor is not in use without its key, or offline without a stand-in', async () => {
  const sources = sourcesOver({ FINNHUB_API_KEY: 'some-key' });
  const states = (await sources.statuses()).map(({ state }) => state);
  expect(states.slice(0, 3)).toEqual(['OFFLINE', 'OFFLINE', 'NO_KEY']);
  expect(sources.inUse('FINNHUB')).toBe(false);
});

describe('the key', () => {
  const encoded = encodeURIComponent(VENDOR_KEY);
  const echo = [VENDOR_KEY, encoded, encoded.toLowerCase(), encodeURIComponent(encoded)].join(' ');

  it.each<VendorAnswer>([
    ...[200, 400, 401, 403, 429, 500].map((status) => ({ status, body: { error: echo } })),
    { body: echo },
    { body: { Information: echo } },
    { body: { 'Error Message': `Invalid API call ${echo}` } },
    'drop',
  ])('is in no error or state after %j', async (answer) => {
    const { market, finnhub, alphaVantage, sources, cache } = await vendors();
    finnhub.overrideAll(answer);
    alphaVantage.overrideAll(answer);
    const calls = [
      market.quote(listing(0)),
      sources.probe('FINNHUB'),
      sources.probe('ALPHA_VANTAGE'),
    ];
    const outcomes = await Promise.allSettled(calls);
    expect(outcomes.map(({ status }) => status)).toEqual(['rejected', 'rejected', 'rejected']);
    const seen = inspect([outcomes, await sources.statuses(), cache.entries], { depth: null });
    expect(seen).not.toMatch(/secret/i);
  });

  it('is cut out of a good reply, and follows no redirect', async () => {
    const { finnhub, alphaVantage } = await vendors();
    const http = vendorHttp({ key: { query: 'token' } });
    const access = accessTo('FINNHUB', finnhub.url, VENDOR_KEY);
    const request = { path: '/echo', reply: z.object({ said: z.array(z.string()) }) };
    finnhub.overrideAll({ body: JSON.stringify({ said: [echo] }).replaceAll('/', '\\/') });
    expect(await http(access, request)).toEqual({ said: ['[key] [key] [key] [key]'] });
    finnhub.overrideAll({ status: 302, headers: { location: alphaVantage.url }, body: '' });
    await expect(http(access, request)).rejects.toThrow('HTTP 302');
    expect(alphaVantage.requests()).toEqual([]);
    finnhub.overrideAll({ body: 'x'.repeat(9_000_000) });
    await expect(http(access, request)).rejects.toThrow('too long');
  });
});
