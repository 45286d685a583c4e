import { describe, expect, it } from 'vitest';
import { HOUR_MS } from '../../src/domain/time/instant.ts';
import { loopbackYahoo } from '../support/loopback-yahoo.ts';
import { ALL_TIME, knownHistory } from '../support/market-over.ts';
import { instrumentOf } from '../support/stub-source.ts';
import type { YahooListing } from '../support/yahoo-server.ts';

/** 11:00 in New York. */
const NOW = '2025-06-11T15:00:00Z';
const seconds = (text: string) => Date.parse(text) / 1000;
const ONE_BAR = [{ date: '2025-06-10', close: 4.275 }];

const ZETA = instrumentOf('ZETA', { name: 'Zetaline Robotics', sector: 'Technology' });
const LISTING: YahooListing = {
  symbol: 'ZETA',
  name: 'Zetaline Robotics',
  sector: 'Technology',
  bars: [
    { date: '2025-06-06', close: 34.45, adjustedClose: 34.1 },
    { date: '2025-06-09', close: null },
    { date: '2025-06-10', close: 35.2 },
    { date: '2025-06-11', close: 35.9 },
    { date: '2025-06-11', close: 36.05, at: Date.parse(NOW) },
  ],
  quote: { price: 36.1, previousClose: 35.2, at: Date.parse(NOW) },
  news: [
    { title: 'Robot maker raises its outlook', publishedAt: Date.parse('2025-06-10T21:00Z') },
    { title: 'Zetaline hires', publishedAt: Date.parse(NOW), link: 'data:x', relatedTickers: [] },
    { title: 'Wheat futures slip', publishedAt: Date.parse(NOW), relatedTickers: ['ZW=F'] },
  ],
  modules: {
    financialData: {
      financialCurrency: 'CNY',
      totalRevenue: 9e9,
      debtToEquity: 62.5,
      grossMargins: 0,
    },
    summaryDetail: { currency: 'USD', trailingPE: 21.5 },
    calendarEvents: {
      earnings: {
        earningsDate: [seconds('2025-07-28T12:00Z'), seconds('2025-08-01T12:00Z')],
        earningsCallDate: [seconds('2025-04-30T01:00Z')],
        isEarningsDateEstimate: true,
      },
    },
  },
};

describe('bars', () => {
  it('skips a null bar, drops float noise, and marks the live bar as unfinished', async () => {
    const { history } = await loopbackYahoo(NOW, [LISTING]);
    expect(await history('zeta')).toMatchObject({
      instrument: ZETA,
      bars: [
        { date: '2025-06-06', close: 34.45, adjustedClose: 34.1, unfinished: false },
        { date: '2025-06-10', close: 35.2, unfinished: false },
        { date: '2025-06-11', close: 36.05, unfinished: true },
      ],
    });
  });

  it('finishes that bar after the close, and takes in a gap that was filled', async () => {
    const { server, history, pass } = await loopbackYahoo(NOW, [LISTING]);
    await history('ZETA');
    const bars = LISTING.bars.map((bar) => ({ ...bar, close: bar.close ?? 35 }));
    server.listings.set('ZETA', { ...LISTING, bars });
    pass(5 * HOUR_MS);
    expect((await history('ZETA')).bars.map((bar) => bar.unfinished)).toEqual([
      false,
      false,
      false,
      false,
    ]);
  });

  it('spells each symbol as Yahoo wants it, and leaves a yield in per cent', async () => {
    const symbols = ['BRK-B', 'M&M.NS', '0700.HK', 'BTC-USD', '^TNX', 'GC=F'];
    const { market, history } = await loopbackYahoo(
      NOW,
      symbols.map((symbol) => ({ symbol, bars: ONE_BAR })),
    );
    const typed = ['brk.b', 'm&m.ns', '0700.HK', 'btc-usd', '^tnx', 'gc=f'];
    const found = await Promise.all(typed.map(history));
    expect(found.map(({ instrument }) => instrument.symbol)).toEqual(symbols);
    expect(found[4]?.bars[0]?.close).toBe(4.275);
    expect(await market.history('NOPE')).toBeNull();
  });

  it("dates bars by the exchange's calendar", async () => {
    const listing = {
      symbol: 'KIWI.NZ',
      timeZone: 'Pacific/Auckland',
      currency: 'NZD',
      bars: ONE_BAR,
    };
    const { history } = await loopbackYahoo(NOW, [listing]);
    expect((await history('KIWI.NZ')).bars[0]?.date).toBe('2025-06-10');
  });

  it('adjusts for a split that Yahoo has not yet applied', async () => {
    const bars = [
      { date: '2025-06-09', close: 1100 },
      { date: '2025-06-10', close: 110 },
    ];
    const splits = [{ date: '2025-06-10', ratio: 10 }];
    const { history } = await loopbackYahoo(NOW, [{ symbol: 'ZETA', bars, splits }]);
    expect(await history('ZETA')).toMatchObject({
      splits,
      bars: [{ adjustedClose: 110 }, { adjustedClose: 110 }],
    });
  });

  it('guesses a missing currency only for a US listing', async () => {
    const { history } = await loopbackYahoo(NOW, [
      { symbol: 'ZETAW', currency: null, bars: ONE_BAR },
      { symbol: 'FERN.L', currency: null, timeZone: 'Europe/London', bars: ONE_BAR },
    ]);
    expect((await history('ZETAW')).instrument.currency).toBe('USD');
    await expect(history('FERN.L')).rejects.toThrow('no currency for FERN.L');
  });
});

it('turns pence into pounds in bars and quotes, and distrusts ratios over them', async () => {
  const { market, history } = await loopbackYahoo(NOW, [
    {
      symbol: 'FERN.L',
      currency: 'GBp',
      timeZone: 'Europe/London',
      bars: [
        { date: '2025-06-09', close: 240 },
        { date: '2025-06-10', close: 243.08 },
      ],
      modules: {
        financialData: { totalRevenue: 5e8 },
        summaryDetail: { currency: 'GBp', trailingPE: 1800 },
      },
    },
  ]);
  const { instrument, bars } = await history('FERN.L');
  expect([instrument.currency, bars.at(-1)?.close]).toEqual(['GBP', 2.4308]);
  expect((await market.quote(instrument)).value).toMatchObject({
    price: 2.4308,
    previousClose: 2.4,
  });
  const { value } = await market.fundamentals(instrument, Date.now());
  expect(value).toMatchObject({ revenue: 5e8, currency: 'GBP', priceToEarnings: null });
});

describe('a company', () => {
  it("has today's fundamentals for a run that began a moment ago, and none for a replay", async () => {
    const { market } = await loopbackYahoo(NOW, [LISTING]);
    expect((await market.fundamentals(ZETA, Date.now())).value).toMatchObject({
      currency: 'CNY',
      revenue: 9e9,
      debtToEquity: 0.625,
      grossMargin: null,
      priceToEarnings: 21.5,
    });
    const began = Date.now() - 2000;
    expect((await market.fundamentals(ZETA, began)).value?.knownAt).toBe(began);
    expect((await market.fundamentals(ZETA, Date.now() - HOUR_MS)).value).toBeNull();
  });

  it('has its last call and the start of an estimated range as earnings dates', async () => {
    const { market } = await loopbackYahoo(NOW, [LISTING, { symbol: 'BARE', bars: ONE_BAR }]);
    expect((await market.earningsDates(ZETA)).value).toEqual(['2025-04-29', '2025-07-28']);
    expect((await market.earningsDates(instrumentOf('BARE'))).value).toEqual([]);
  });

  it("has its own headlines, and not Yahoo's general feed", async () => {
    const { market } = await loopbackYahoo(NOW, [LISTING]);
    expect((await market.headlines(ZETA, ALL_TIME)).value).toMatchObject([
      { title: 'Zetaline hires', url: null },
      { title: 'Robot maker raises its outlook', url: 'https://news.example/ZETA/0' },
    ]);
  });

  it('shows nothing from later today under a clock set back an hour', async () => {
    const { market, start } = await loopbackYahoo(NOW, [LISTING]);
    await Promise.all([market.quote(ZETA), market.fundamentals(ZETA, Date.now())]);
    const past = start({ now: '2025-06-11T14:00:00Z' });
    expect((await knownHistory(past, 'ZETA')).value.bars.at(-1)?.date).toBe('2025-06-10');
    expect((await past.quote(ZETA)).value?.price).toBe(35.2);
    expect((await past.headlines(ZETA, ALL_TIME)).value).toHaveLength(1);
    expect((await past.fundamentals(ZETA, Date.now())).value).toBeNull();
  });
});

it('gives dividends in pounds, from the shared cache too, and none after market time', async () => {
  const dividends = [
    { date: '2025-03-06', amount: 4.5 },
    { date: '2025-06-05', amount: 7.25 },
  ];
  const { server, start, history } = await loopbackYahoo(NOW, [
    { symbol: 'FERN.L', currency: 'GBp', timeZone: 'Europe/London', bars: ONE_BAR, dividends },
  ]);
  const first = { date: '2025-03-06', amount: 0.045 };
  expect((await history('FERN.L')).dividends).toEqual([
    first,
    { date: '2025-06-05', amount: 0.0725 },
  ]);
  server.override('chart', { status: 500, body: '' });
  const cached = await knownHistory(start({ now: '2025-06-04T22:00Z' }), 'FERN.L');
  expect(cached).toMatchObject({ fallback: false, value: { dividends: [first] } });
});
