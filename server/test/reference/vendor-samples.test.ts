import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { DAY_MS } from '../../src/domain/time/instant.ts';
import { loopbackVendors } from '../support/loopback-vendors.ts';
import { lacksSharedData, sharedPath } from '../support/shared-data.ts';
import { instrumentOf } from '../support/stub-source.ts';

const AAPL = instrumentOf('AAPL');

const sample = (name: string) => ({
  status: 200,
  body: readFileSync(sharedPath('providers', 'samples', `${name}.json`), 'utf8'),
});

describe.skipIf(lacksSharedData("the vendors' sample replies"))("the vendors' samples", () => {
  it.each([
    [
      'AAPL',
      'FINNHUB',
      'finnhub/doc-quote',
      { price: 261.74, previousClose: 259.45, high: 263.31, at: 1_582_641_000_000 },
    ],
    [
      'IBM',
      'ALPHA_VANTAGE',
      'alpha-vantage/global-quote-IBM',
      { price: 121.74, open: 122.67, volume: 2_528_814, at: Date.parse('2020-05-08T20:00Z') },
    ],
    [
      'MSFT',
      'ALPHA_VANTAGE',
      'alpha-vantage/global-quote-MSFT',
      { price: 112.13, previousClose: 112.79, low: 110.64 },
    ],
  ] as const)('a quote of %s from %s', async (symbol, prefer, name, value) => {
    const { market, finnhub, alphaVantage } = await loopbackVendors('2025-02-24');
    (prefer === 'FINNHUB' ? finnhub : alphaVantage).overrideAll(sample(name));
    expect(await market.quote(instrumentOf(symbol), { prefer })).toMatchObject({ value });
  });

  it("Yahoo's range in pence becomes pounds with the price", async () => {
    const { market, yahoo } = await loopbackVendors('2025-12-01');
    yahoo.override('quote', sample('yahoo/quote-OCDO.L-pence'));
    const { value } = await market.quote(instrumentOf('OCDO.L', { currency: 'GBP' }));
    for (const price of [value?.open, value?.high, value?.low]) expect(price).toBeCloseTo(3.1, 0);
    expect(value?.volume).toBeGreaterThan(0);
  });

  it("Finnhub's candles", async () => {
    const { market, finnhub } = await loopbackVendors('2019-09-21');
    finnhub.overrideAll(sample('finnhub/doc-crypto-candle'));
    const coin = instrumentOf('BTC-USD', { type: 'CRYPTO' });
    const { value } = await market.candles(coin, 'D', {
      from: Date.now() - 5 * DAY_MS,
      to: Date.now(),
    });
    expect(value).toHaveLength(4);
    expect(value[0]).toEqual({
      at: 1_568_667_600_000,
      open: 1.0996,
      high: 1.1074,
      low: 1.09897,
      close: 1.10713,
      volume: 75_789,
    });
  });

  it("Apple's figures read the same in Finnhub's units as in Yahoo's recording", async () => {
    // Finnhub's example holds none of these keys, so their units are those of its fact sheet.
    const metric = {
      revenueGrowthTTMYoy: 4,
      epsGrowthTTMYoy: 10.1,
      grossMarginTTM: 46.519002,
      operatingMarginTTM: 34.459,
      netProfitMarginTTM: 24.295,
      roeTTM: 136.52,
      'totalDebt/totalEquityQuarterly': 1.45,
    };
    const { market, yahoo, finnhub, pass } = await loopbackVendors('2025-02-24', {
      finnhub: { metrics: { AAPL: metric } },
    });
    yahoo.override('quoteSummary', 500);
    const finnhubs = await market.fundamentals(AAPL, Date.now());

    pass(DAY_MS);
    yahoo.override('quoteSummary', sample('yahoo/quoteSummary-financialData-AAPL'));
    finnhub.overrideAll(sample('finnhub/doc-stock-metric'));
    const yahoos = await market.fundamentals(AAPL, Date.now());

    expect([finnhubs.source, yahoos.source]).toEqual(['Finnhub', 'Yahoo Finance']);
    const totals = { revenue: null, operatingCashFlow: null };
    expect(finnhubs.value).toEqual({ ...yahoos.value, ...totals, knownAt: Date.now() - DAY_MS });
  });
});
