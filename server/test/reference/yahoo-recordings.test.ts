import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { loopbackYahoo } from '../support/loopback-yahoo.ts';
import { ALL_TIME } from '../support/market-over.ts';
import { lacksSharedData, sharedPath } from '../support/shared-data.ts';
import { instrumentOf } from '../support/stub-source.ts';
import type { YahooEndpoint } from '../support/yahoo-server.ts';

const SAMPLES = sharedPath('providers', 'samples', 'yahoo');
const AAPL = instrumentOf('AAPL', { name: 'Apple Inc.' });
const OCADO = instrumentOf('OCDO.L', { name: 'Ocado Group plc', currency: 'GBP' });

const recorded = (name: string, status = 200) => ({
  status,
  body: readFileSync(`${SAMPLES}/${name}.json`, 'utf8'),
});

async function replay(endpoint: YahooEndpoint, name: string, now = '2025-12-01', status = 200) {
  const yahoo = await loopbackYahoo(now);
  yahoo.server.override(endpoint, recorded(`${endpoint}-${name}`, status));
  return yahoo;
}

describe.skipIf(lacksSharedData("Yahoo's recorded replies"))("Yahoo's recorded replies", () => {
  it('every chart with prices gives ordered, whole bars', async () => {
    const { server, history } = await loopbackYahoo('2025-12-01');
    const names = readdirSync(SAMPLES).filter((name) =>
      /^chart-(?!.*(empty|null-currency))/.test(name),
    );
    expect(names.length).toBeGreaterThan(10);
    for (const [index, name] of names.entries()) {
      server.override('chart', recorded(name.replace(/\.json$/, '')));
      const { bars } = await history(`S${index}`);
      const dates = bars.map((bar) => bar.date);
      expect(dates, name).toEqual([...new Set(dates)].toSorted());
      expect(
        bars.filter((bar) => !(bar.low > 0 && bar.low <= bar.high)),
        name,
      ).toEqual([]);
    }
  });

  it.each([
    ['OCDO.L-pence', 'OCDO.L', 'EQUITY', 'GBP', 1, '2020-01-02', 12.595],
    ['BTC-USD', 'BTC-USD', 'CRYPTO', 'USD', 3, '2020-01-01', 7200.174],
    ['EURUSD', 'EURUSD=X', 'CURRENCY', 'USD', 3, '2020-01-01', 1.122],
    ['GC-future', 'GC=F', 'FUTURE', 'USD', 1, '2020-01-02', 1524.5],
    ['fund', '0P000071W8.TO', 'FUND', 'CAD', 1, '2020-01-02', 73.72],
    ['fund-null-last-bar', '0P0000XTS7', 'FUND', 'USD', 1, '2024-09-12', 11_887.1],
    ['NVDA-1y-split', 'NVDA', 'EQUITY', 'USD', 252, '2021-02-01', 13.237],
  ])('the chart %s', async (name, symbol, type, currency, count, date, close) => {
    const { instrument, bars } = await (await replay('chart', name)).history(symbol);
    expect([instrument.type, instrument.currency, bars.length, bars[0]?.date]).toEqual([
      type,
      currency,
      count,
      date,
    ]);
    expect(bars[0]?.close).toBeCloseTo(close, 2);
  });

  it('splits, dividends and a null bar in the middle', async () => {
    const { server, history } = await replay('chart', 'NVDA-1y-split');
    expect((await history('NVDA')).splits).toEqual([{ date: '2021-07-20', ratio: 4 }]);
    server.override('chart', recorded('chart-MSFT-1y-dividends'));
    const { bars, dividends } = await history('MSFT');
    const [first] = bars;
    expect(dividends[0]).toEqual({ date: '2021-02-17', amount: 0.56 });
    expect(first?.close).toBe(239.65);
    expect(first?.adjustedClose).toBeCloseTo(231.19, 2);
    server.override('chart', recorded('chart-WSU.DE-null-middle-bar'));
    expect((await history('WSU.DE')).bars.map((bar) => bar.date)).toEqual([
      '2023-08-04',
      '2023-08-08',
    ]);
  });

  it.each([
    ['AAPL-6mo-live-last-bar', 'AAPL', '2025-10-29T19:00Z', true],
    ['AAPL-6mo-live-last-bar', 'AAPL', '2025-10-29T20:30Z', false],
    ['GS2C.DE-live-last-bar', 'GS2C.DE', '2025-10-30T06:00Z', false],
  ])('the live bar of %s (%s) at %s', async (name, symbol, now, unfinished) => {
    const { bars } = await (await replay('chart', name, now)).history(symbol);
    expect(bars.at(-1)).toMatchObject({ date: '2025-10-29', unfinished });
  });

  it.each(['AAPL-empty-weekend', 'LUCYW-null-currency'])('the empty chart %s', async (name) => {
    await expect((await replay('chart', name)).history('X')).rejects.toThrow('no prices for X');
  });

  it.each([
    ['OCDO.L-pence', 'OCDO.L', 3.088],
    ['AAPL-BABA', 'BABA', 124.73],
    ['ADH-stale-no-price', 'ADH', undefined],
    ['SI-delisted', 'SI', undefined],
    ['empty', 'APS.AX', undefined],
  ])('the quote %s', async (name, symbol, price) => {
    const { market } = await replay('quote', name);
    const instrument = symbol === OCADO.symbol ? OCADO : instrumentOf(symbol);
    expect((await market.quote(instrument)).value?.price).toBe(price);
  });

  it.each([
    ['financialData-AAPL', 200, { currency: 'USD', debtToEquity: 1.45, revenueGrowth: 0.04 }],
    ['financialData-BABA', 200, { currency: 'CNY', revenue: 981_767_028_736 }],
    ['financialData-OCDO.L', 200, { currency: 'GBP', earningsGrowth: null }],
    ['financialData-BTC-USD', 404, null],
    ['all-QQQ', 200, null],
    ['summaryDetail-AAPL', 200, null],
  ])('the summary %s', async (name, status, value) => {
    const { market } = await replay('quoteSummary', name, '2025-02-24', status);
    expect(await market.fundamentals(AAPL, Date.now())).toMatchObject({ value });
  });

  it('earnings dates', async () => {
    const { market } = await replay('quoteSummary', 'calendarEvents-AAPL', '2025-02-24');
    expect((await market.earningsDates(AAPL)).value).toEqual(['2025-01-30', '2025-04-30']);
  });

  it('a search gives listings without options, the sector and the headlines', async () => {
    const { server, market, history } = await replay('search', 'AAPL');
    server.override('chart', recorded('chart-AAPL-split-and-dividend'));
    expect((await market.search('aapl')).map(({ symbol }) => symbol)).toEqual(['AAPL', 'AAPU']);
    expect((await history('AAPL')).instrument.sector).toBe('Technology');
    // The fourth story is tagged BRK-B, and does not name Apple.
    expect((await market.headlines(AAPL, ALL_TIME)).value).toHaveLength(3);
  });

  it.each(['OCDO.L', 'BJ0CDD2'])('the search %s holds no news of the company', async (name) => {
    const { market } = await replay('search', name);
    expect((await market.headlines(OCADO, ALL_TIME)).value).toEqual([]);
  });
});
