import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { UnavailableError } from '../../src/domain/failures/refusals.ts';
import { REST_MS } from '../../src/domain/market/rate-limit.ts';
import { HOUR_MS, MINUTE_MS } from '../../src/domain/time/instant.ts';
import { loopbackYahoo } from '../support/loopback-yahoo.ts';
import { instrumentOf } from '../support/stub-source.ts';
import type { YahooOverride } from '../support/yahoo-server.ts';

const NOW = '2025-06-11T15:00:00Z';
const ZETA = instrumentOf('ZETA');

const yahoo = () =>
  loopbackYahoo(NOW, [
    {
      symbol: 'ZETA',
      bars: [{ date: '2025-06-11', close: 35 }],
      quote: { price: 36, previousClose: 34, at: Date.parse(NOW) },
      modules: { financialData: { totalRevenue: 1e9 } },
    },
    { symbol: 'VOID', bars: [] },
  ]);

describe('an outage', () => {
  it.each<[YahooOverride, string]>([
    [401, 'it answered HTTP 401'],
    [404, 'it answered HTTP 404'],
    [429, 'it asked for fewer requests'],
    [503, 'it answered HTTP 503'],
    ['drop', 'it could not be reached'],
    [{ status: 200, body: '<html>Consent</html>' }, 'its reply could not be read'],
    [{ status: 200, body: { chart: { result: [] } } }, 'its reply could not be read'],
  ])('(%j) is "unavailable" by name, and never an unknown symbol', async (answer, reason) => {
    const { server, market } = await yahoo();
    server.override('all', answer);
    const failure = market.history('ZETA');
    await expect(failure).rejects.toThrow(UnavailableError);
    await expect(failure).rejects.toThrow(`Yahoo Finance is unavailable: ${reason}`);
    await expect(market.quote(ZETA)).rejects.toThrow(UnavailableError);
  });

  it('is also what an empty series, or silence past the deadline, comes to', async () => {
    const { server, market, start } = await yahoo();
    await expect(market.history('VOID')).rejects.toThrow('it has no prices for VOID');
    server.override('chart', 'hang');
    await expect(start({ timeoutMs: () => 50 }).history('ZETA')).rejects.toThrow('no answer in');
  });

  it('prints nothing, and shows the crumb in no message', async () => {
    const methods = ['log', 'info', 'warn', 'error', 'debug'] as const;
    const printed = methods.map((method) => vi.spyOn(console, method));
    onTestFinished(() => void vi.restoreAllMocks());
    const { server, market } = await yahoo();
    server.override('quoteSummary', { status: 500, body: 'Bad request: crumb=secret-crumb-1' });
    await expect(market.earningsDates(ZETA)).rejects.toThrow(
      /^Yahoo Finance is unavailable: it answered HTTP 500\.$/,
    );
    expect(printed.flatMap((spy) => spy.mock.calls)).toEqual([]);
  });

  it('of the search costs the sector, and not the prices', async () => {
    const { server, history } = await yahoo();
    server.override('search', 500);
    expect(await history('ZETA')).toMatchObject({ instrument: ZETA, bars: [{ close: 35 }] });
  });

  it('of quotes gives the last bar, once that is newer than the last quote', async () => {
    const { server, market, pass } = await yahoo();
    expect((await market.quote(ZETA)).value?.price).toBe(36);
    server.override('quote', 500);
    pass(MINUTE_MS);
    expect(await market.quote(ZETA)).toMatchObject({ value: { price: 35 }, fallback: false });
  });
});

describe('the crumb', () => {
  it('is fetched again, once, when Yahoo rejects it', async () => {
    const { server, market, pass } = await yahoo();
    await market.quote(ZETA);
    server.expireCrumb();
    pass(MINUTE_MS);
    const [quote] = await Promise.all([market.quote(ZETA), market.earningsDates(ZETA)]);
    expect(quote).toMatchObject({ value: { price: 36 }, fallback: false });
    expect(server.requests('crumb')).toHaveLength(2);
  });

  it('when refused is not asked for again at once, and prices still come', async () => {
    const { server, market, pass } = await yahoo();
    server.override('crumb', 429);
    expect((await market.quote(ZETA)).value?.price).toBe(35);
    await expect(market.earningsDates(ZETA)).rejects.toThrow('refused a session (HTTP 429)');
    expect(server.requests('crumb')).toHaveLength(1);
    server.restore();
    pass(REST_MS);
    expect((await market.quote(ZETA)).value?.price).toBe(36);
  });
});

describe('the cache', () => {
  it('makes one fetch for 20 requests; after a 429 it waits, and gives the last value with its age', async () => {
    const { server, market, start, pass } = await yahoo();
    const charts = () => server.requests('chart').length;
    const [first] = await Promise.all(Array.from({ length: 20 }, () => market.history('ZETA')));
    expect(await start().history('ZETA')).toEqual(first);
    expect(charts()).toBe(1);

    pass(HOUR_MS);
    server.override('all', 429);
    const stale = { ...first, fetchedAt: Date.parse(NOW), fallback: true };
    expect(await market.history('ZETA')).toEqual(stale);
    server.restore();
    pass(REST_MS - 1000);
    expect(await start().history('ZETA')).toEqual(stale);
    await expect(market.history('OTHER')).rejects.toThrow('Try again in 1 s');
    expect(charts()).toBe(2);

    pass(1000);
    expect(await market.history('ZETA')).toMatchObject({ fetchedAt: Date.now(), fallback: false });
  });

  it('has one key for a topic and symbol, whatever the window, the asOf or the typing', async () => {
    const { cache, market } = await yahoo();
    for (const step of [1, 2, 3]) {
      await market.headlines(ZETA, { from: step, to: Date.now() - step });
      await market.fundamentals(ZETA, Date.now() - step);
      await market.fundamentals(ZETA, step);
      await market.search(`query ${step}`);
      await market.history(`TYPO${step}`);
    }
    expect([...cache.entries.keys()]).toEqual([
      'Yahoo Finance:headlines:ZETA',
      'Yahoo Finance:fundamentals:ZETA',
    ]);
  });

  it('is passed over when it holds another shape, or fails', async () => {
    const { cache, start } = await yahoo();
    cache.entries.set('Yahoo Finance:history:ZETA', { value: { bars: 1 }, fetchedAt: Date.now() });
    const failing = {
      get: () => Promise.reject(new Error('No database.')),
      put: () => Promise.reject(new Error('No database.')),
    };
    for (const market of [start(), start({ cache: failing })]) {
      expect((await market.history('ZETA'))?.value.bars).toHaveLength(1);
    }
  });
});
