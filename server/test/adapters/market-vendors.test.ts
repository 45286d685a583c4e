import { describe, expect, it } from 'vitest';
import { InvalidInputError, NotFoundError } from '../../src/domain/failures/refusals.ts';
import { fundamentalFindings } from '../../src/domain/facts/fundamental-facts.ts';
import { isStale } from '../../src/domain/market/stale-quote.ts';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../src/domain/time/instant.ts';
import { findInstrument } from '../../src/services/market/find-instrument.ts';
import { readPricing } from '../../src/services/orders/read-pricing.ts';
import { loopbackVendors, type VendorData } from '../support/loopback-vendors.ts';
import { FINNHUB_PATHS } from '../support/quote-vendors.ts';
import { instrumentOf } from '../support/stub-source.ts';

/** A Wednesday, with New York in session. */
const NOW = '2025-06-11T15:00:00Z';
const AT = Date.parse(NOW);
const ZETA = instrumentOf('ZETA');
const BTC = instrumentOf('BTC-USD', { type: 'CRYPTO', timeZone: 'UTC' });
const COIN = { symbol: 'BTC-USD', type: 'CRYPTOCURRENCY', timeZone: 'UTC' };

const candle = (time: string, close: number) => {
  return {
    at: Date.parse(time),
    open: close - 1,
    high: close + 2,
    low: close - 2,
    close,
    volume: 7,
  };
};

const DATA = {
  yahoo: [
    {
      symbol: 'ZETA',
      bars: [
        { date: '2025-06-10', close: 34 },
        { date: '2025-06-11', close: 35, open: 34.5, high: 35.5, low: 34.25, volume: 900 },
      ],
      quote: { price: 36, previousClose: 34, at: AT },
      modules: {
        financialData: { totalRevenue: 1e9, financialCurrency: 'CNY', profitMargins: 0.2 },
      },
    },
    {
      ...COIN,
      hours: ['00:00', '23:59'],
      bars: [6, 7, 8, 9, 10, 11].map((day) => ({
        date: `2025-06-${String(day).padStart(2, '0')}`,
        close: 100 + day,
        volume: 10,
      })),
    },
  ],
  finnhub: {
    quotes: {
      ZETA: { price: 37, previousClose: 34, at: AT },
      'BRK.B': { price: 490, previousClose: 488, at: AT },
    },
    metrics: { ZETA: { netProfitMarginTTM: 24.3, 'totalDebt/totalEquityQuarterly': 1.45 } },
    candles: { 'BINANCE:BTCUSDT': [candle('2025-06-10', 210), candle('2025-06-11', 211)] },
  },
  alphaVantage: {
    quotes: {
      ZETA: { price: 34, previousClose: 33, day: '2025-06-10' },
      'BRK-B': { price: 491, previousClose: 488, day: '2025-06-11' },
    },
  },
} satisfies VendorData;

const vendors = (changes: VendorData = {}) => loopbackVendors(NOW, { ...DATA, ...changes });

describe('a quote', () => {
  it('comes from Yahoo, then Finnhub, then the last bar, and from the scarcest last', async () => {
    const { market, yahoo, finnhub, alphaVantage, pass } = await vendors();
    const next = async () => {
      pass(3 * MINUTE_MS);
      const { source, value, fallback } = await market.quote(ZETA);
      return [source, value?.price, fallback];
    };
    expect(await next()).toEqual(['Yahoo Finance', 36, false]);
    expect(finnhub.requests()).toEqual([]);
    yahoo.override('quote', 500);
    expect(await next()).toEqual(['Finnhub', 37, false]);
    finnhub.overrideAll(500);
    expect(await next()).toEqual(['Yahoo Finance', 35, false]);
    expect(alphaVantage.requests()).toEqual([]);
    yahoo.override('all', 500);
    expect(await next()).toEqual(['Alpha Vantage', 34, false]);
    alphaVantage.overrideAll('drop');
    pass(HOUR_MS);
    // The latest price, and not the latest fetch.
    expect(await next()).toEqual(['Yahoo Finance', 35, true]);
  });

  it('is unavailable with the name of each source and why', async () => {
    const { market, yahoo, finnhub, alphaVantage } = await vendors();
    yahoo.override('all', 503);
    finnhub.overrideAll(429);
    alphaVantage.overrideAll({ body: '<html>' });
    await expect(market.quote(ZETA)).rejects.toThrow(
      /Yahoo Finance is .*503.*Finnhub is .*fewer requests.*Alpha Vantage is .*could not be read/,
    );
  });

  it("comes from a preferred vendor with that vendor's own range, or else from another", async () => {
    const { market, finnhub, yahoo, pass } = await vendors();
    expect(await market.quote(ZETA, { prefer: 'FINNHUB' })).toMatchObject({
      source: 'Finnhub',
      value: { price: 37, previousClose: 34, open: 34, high: 38, low: 33, volume: null, at: AT },
    });
    finnhub.overrideAll(500);
    yahoo.override('quote', 500);
    pass(MINUTE_MS);
    expect(await market.quote(ZETA, { prefer: 'FINNHUB' })).toMatchObject({
      source: 'Yahoo Finance',
      value: { price: 35, previousClose: 34, open: 34.5, high: 35.5, low: 34.25, volume: 900 },
    });
  });

  it('that is stale is only a fallback, and an ended listing costs no scarce request', async () => {
    const old = { price: 12, previousClose: 10, at: AT - 400 * DAY_MS };
    const { market, alphaVantage } = await vendors({
      yahoo: [...DATA.yahoo, { symbol: 'GONE', bars: [{ date: '2025-01-10', close: 5 }] }],
      finnhub: { quotes: { ZETA: old, GONE: old, ONLY: old } },
    });
    const priceOf = async (symbol: string) =>
      (await market.quote(instrumentOf(symbol), { prefer: 'FINNHUB' })).value?.price;
    expect([await priceOf('ZETA'), await priceOf('GONE')]).toEqual([36, 5]);
    expect(alphaVantage.requests()).toEqual([]);
    expect(await priceOf('ONLY')).toBe(12);
  });

  it('of the end of a day is dated by its session, and stale once another has begun', async () => {
    const { market } = await vendors();
    const { value } = await market.quote(ZETA, { prefer: 'ALPHA_VANTAGE' });
    expect(value).toMatchObject({ at: Date.parse('2025-06-10T20:00Z'), volume: 2_500_000 });
    const times = ['2025-06-11T12:00Z', NOW, '2025-06-11T22:00Z'].map(Date.parse);
    expect(times.map((now) => value && isStale(value, ZETA, now))).toEqual([false, true, true]);
    const today = await market.quote(instrumentOf('BRK-B'), { prefer: 'ALPHA_VANTAGE' });
    expect(today.value).toMatchObject({ price: 491, at: Date.parse('2025-06-11T13:30Z') });
  });

  it('prices an order from Finnhub under its name, and never from Alpha Vantage', async () => {
    const { market, yahoo, finnhub, alphaVantage, history, pass } = await vendors();
    await history('ZETA');
    yahoo.override('all', 500);
    pass(3 * MINUTE_MS);
    const pricing = { price: '37', source: 'Finnhub', fallback: false };
    expect(await readPricing(market, 'ZETA')).toMatchObject(pricing);
    finnhub.overrideAll(500);
    pass(MINUTE_MS);
    expect(await readPricing(market, 'ZETA')).toMatchObject({ fallback: true });
    expect(alphaVantage.requests()).toEqual([]);
  });

  it('is asked for in the spelling of each vendor, and only of a US listing', async () => {
    const { market, finnhub, alphaVantage } = await vendors();
    expect((await market.quote(instrumentOf('BRK-B'))).value?.price).toBe(490);
    for (const other of [
      instrumentOf('ZETA.L', { currency: 'GBP' }),
      instrumentOf('CSPX.L', { type: 'FUND' }),
      instrumentOf('ZETA-PA'),
      instrumentOf('^VIX', { type: 'INDEX' }),
      instrumentOf('GC=F', { type: 'FUTURE' }),
      BTC,
    ]) {
      await market.quote(other, { prefer: 'FINNHUB' });
      await market.quote(other, { prefer: 'ALPHA_VANTAGE' });
    }
    expect(finnhub.requests().map(({ url }) => url.search)).toEqual(['?symbol=BRK.B']);
    expect(alphaVantage.requests()).toEqual([]);
  });

  it('is none for zeros, an empty reply, another symbol or another currency', async () => {
    const { market, yahoo, finnhub, alphaVantage } = await vendors();
    expect((await market.quote(instrumentOf('NOPE'))).value).toBeNull();
    expect([finnhub.requests().length, alphaVantage.requests().length]).toEqual([1, 1]);
    const stranger = {
      '01. symbol': 'ELSE.LON',
      '05. price': '9',
      '07. latest trading day': '2025-06-10',
    };
    alphaVantage.overrideAll({ body: { 'Global Quote': stranger } });
    const inEuros = {
      symbol: 'ELSE',
      quoteType: 'EQUITY',
      currency: 'EUR',
      regularMarketPrice: 8,
      regularMarketTime: AT / 1000,
    };
    yahoo.override('quote', { status: 200, body: { quoteResponse: { result: [inEuros] } } });
    expect((await market.quote(instrumentOf('ELSE'))).value).toBeNull();
  });

  it('needs no Yahoo at all for a symbol whose spelling says what it is', async () => {
    const { market, yahoo, start } = await vendors();
    yahoo.override('all', 500);
    expect(await findInstrument(market, 'zeta', { quoted: true })).toEqual(ZETA);
    await expect(findInstrument(market, 'NOPE', { quoted: true })).rejects.toThrow('Yahoo');
    await expect(findInstrument(market, 'ZETA.L')).rejects.toThrow('Yahoo');
    expect((await start({ real: null }).quote(ZETA)).source).toBe('Finnhub');
  });
});

it('no vendor hears of a demo symbol, a practice, a replay or a source on this machine', async () => {
  const { market, start, finnhub, alphaVantage } = await vendors();
  const week = { from: AT - 7 * DAY_MS, to: AT };
  const practice = start({ now: '2025-06-10T21:00:00Z' });
  await market.quote(instrumentOf('ACME.DEMO'), { prefer: 'FINNHUB' });
  await market.fundamentals(ZETA, AT - DAY_MS);
  for (const other of [practice, start({ live: false })]) {
    await other.quote(ZETA, { prefer: 'FINNHUB' });
    await other.quote(ZETA, { prefer: 'ALPHA_VANTAGE' });
    await other.fundamentals(ZETA, AT);
    await expect(other.candles(BTC, '60', week)).rejects.toThrow('Ask for D, W or M');
  }
  expect((await practice.candles(BTC, 'W', week)).value.at(-1)?.close).toBe(109);
  expect([...finnhub.requests(), ...alphaVantage.requests()]).toEqual([]);
});

describe('fundamentals', () => {
  it("are Finnhub's as fractions, with Yahoo's in the gaps, and each fact names its own", async () => {
    const { market } = await vendors();
    const { facts } = fundamentalFindings(ZETA, await market.fundamentals(ZETA, AT), AT);
    expect(Object.fromEntries(facts.map((fact) => [fact.key, fact]))).toMatchObject({
      netMargin: { value: 0.243, source: 'Finnhub' },
      debtToEquity: { value: 1.45, source: 'Finnhub' },
      revenue: { value: 1e9, currency: 'CNY', source: 'Yahoo Finance' },
      priceToEarnings: { value: null },
      filingAgeDays: { value: null },
    });
  });

  it('come from either alone', async () => {
    const { market, yahoo, finnhub, pass } = await vendors();
    yahoo.override('all', 500);
    const alone = { source: 'Finnhub', value: { netMargin: 0.243, revenue: null } };
    expect(await market.fundamentals(ZETA, AT)).toMatchObject(alone);
    yahoo.restore();
    finnhub.overrideAll(500);
    pass(HOUR_MS);
    const fromYahoo = { source: 'Yahoo Finance', value: { netMargin: 0.2 } };
    expect(await market.fundamentals(ZETA, Date.now())).toMatchObject(fromYahoo);
  });
});

describe('candles', () => {
  const lastDays = (days: number) => ({ from: AT - days * DAY_MS, to: AT });

  it("are Binance's with a paid Finnhub key, and say that they are in USDT", async () => {
    const { market } = await vendors({ finnhub: { ...DATA.finnhub, premium: true } });
    expect(await market.candles(BTC, 'D', lastDays(5))).toMatchObject({
      source: 'Finnhub',
      currency: 'USDT',
      value: DATA.finnhub.candles['BINANCE:BTCUSDT'],
    });
    const unknown = market.candles({ ...BTC, symbol: 'NOPE-USD' }, 'D', lastDays(5));
    await expect(unknown).rejects.toThrow(NotFoundError);
  });

  it("are Yahoo's with a free key, whose refusal rests nothing but candles", async () => {
    const { market, finnhub, statusOf } = await vendors();
    const days = await market.candles(BTC, 'D', lastDays(1));
    expect(days).toMatchObject({ source: 'Yahoo Finance', currency: 'USD' });
    expect(days.value.map(({ close }) => close)).toEqual([110, 111]);
    expect((await market.candles(BTC, 'W', lastDays(3))).value).toEqual([
      { at: Date.parse('2025-06-02'), open: 106, high: 108, low: 106, close: 108, volume: 30 },
      { at: Date.parse('2025-06-09'), open: 109, high: 111, low: 109, close: 111, volume: 30 },
    ]);
    expect(finnhub.requests(FINNHUB_PATHS.candle)).toHaveLength(1);
    expect((await market.quote(ZETA, { prefer: 'FINNHUB' })).source).toBe('Finnhub');
    const restingTopics = [{ topic: 'candles', kind: 'PLAN' }];
    expect(await statusOf('FINNHUB')).toMatchObject({ state: 'WORKING', restingTopics });
  });

  it("of minutes skip Yahoo's null rows, and take its live row into the last", async () => {
    const row = (time: string, close: number | null) => {
      return { date: '2025-06-11', at: Date.parse(`2025-06-11T${time}Z`), close };
    };
    const bars = [row('12:00', 101), row('13:00', null), row('14:00', 103), row('14:59', 105)];
    const { market, yahoo } = await vendors({ yahoo: [{ ...COIN, bars }] });
    expect((await market.candles(BTC, '60', lastDays(1))).value).toMatchObject([
      { close: 101 },
      { at: AT - HOUR_MS, open: 103, high: 105, close: 105 },
    ]);
    expect(yahoo.requests('chart').at(-1)?.searchParams.get('interval')).toBe('60m');
    await expect(market.candles(BTC, '30', lastDays(90))).rejects.toThrow('only 59 days');
    await expect(market.candles(BTC, '1', lastDays(8))).rejects.toThrow(InvalidInputError);
  });
});
