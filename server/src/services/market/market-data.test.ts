import { describe, expect, it, vi } from 'vitest';
import { ALL_TIME, knownHistory, marketOver } from '../../../test/support/market-over.ts';
import { instrumentOf, stubSource } from '../../../test/support/stub-source.ts';
import { InvalidInputError, UnavailableError } from '../../domain/failures/refusals.ts';
import type { InstrumentMatch } from '../../domain/market/instrument.ts';
import type { MarketSource } from '../../ports/market-source.ts';

const match = (symbol: string, name: string): InstrumentMatch => ({
  symbol,
  name,
  type: 'EQUITY',
  exchange: null,
});

const NOW = '2025-03-04T10:00:00Z';
const prices = { open: 5, high: 5, low: 5, close: 5, adjustedClose: 5, volume: 1 };
const demo = stubSource('Demo market', {
  history: async (symbol) => ({
    instrument: instrumentOf(symbol, { timeZone: 'UTC' }),
    bars: [{ ...prices, date: '2025-03-04', unfinished: true }],
    splits: [],
    dividends: [],
  }),
  search: async (query) => (/acme/i.test(query) ? [match('ACME.DEMO', 'Acme Anvils')] : []),
});
const broken = stubSource('Vendor', {
  search: () => Promise.reject(new UnavailableError('Vendor is unavailable.')),
});

describe('routing', () => {
  it('sends demo symbols to the demo market, and nothing else', async () => {
    const history = vi.fn<MarketSource['history']>(async () => null);
    const market = marketOver(stubSource('Vendor', { history }), { demo });
    expect((await market.history(' acme.demo'))?.source).toBe('Demo market');
    expect(await market.history('$brk.b')).toBeNull();
    expect(history.mock.calls.map(([symbol]) => symbol)).toEqual(['BRK-B']);
  });

  it('says what to do about a real symbol when offline', async () => {
    const market = marketOver(broken, { demo, real: null });
    await expect(market.history('NVDA')).rejects.toThrow(UnavailableError);
    await expect(market.headlines(instrumentOf('NVDA'), ALL_TIME)).rejects.toThrow(
      /OFFLINE.*MARKET_DATA_DIR/,
    );
    expect(await market.search('acme')).toHaveLength(1);
  });

  it('refuses a malformed symbol or an endless query', async () => {
    await expect(marketOver(broken).history('../x')).rejects.toThrow(InvalidInputError);
    await expect(marketOver(broken).search('x'.repeat(101))).rejects.toThrow(InvalidInputError);
  });

  it("keeps the demo market's unfinished bar under a past clock, as it follows that clock", async () => {
    const market = marketOver(broken, { demo, now: NOW });
    const { instrument, bars } = (await knownHistory(market, 'ACME.DEMO')).value;
    expect(bars).toHaveLength(1);
    expect((await market.quote(instrument)).value).toMatchObject({ price: 5, at: Date.parse(NOW) });
  });
});

describe('search', () => {
  const found = [
    match('PINE', 'Pineapple Farms'),
    match('RS', 'Reliance, Inc.'),
    match('RELIANCE.NS', 'Reliance Industries Limited'),
    match('AAPL', 'Apple Inc.'),
    match('FAKE.DEMO', 'Apple of a vendor'),
  ];
  const market = marketOver(stubSource('Vendor', { search: async () => found }), { demo });
  const symbolsFor = async (query: string) => (await market.search(query)).map((one) => one.symbol);

  it('ranks exact symbols, then names', async () => {
    expect(await symbolsFor('RELIANCE')).toEqual(['RELIANCE.NS', 'RS', 'PINE', 'AAPL']);
    expect(await symbolsFor('Apple')).toEqual(['AAPL', 'PINE', 'RS', 'RELIANCE.NS']);
    expect((await symbolsFor('$rs'))[0]).toBe('RS');
    expect((await symbolsFor('acme'))[0]).toBe('ACME.DEMO');
    expect(await symbolsFor('  ')).toEqual([]);
  });

  it('shows demo matches during an outage, and never an empty list', async () => {
    const down = marketOver(broken, { demo });
    expect(await down.search('acme')).toHaveLength(1);
    await expect(down.search('apple')).rejects.toThrow('Vendor is unavailable');
  });
});

it('ends a call on time even if the source ignores its signal', async () => {
  const history = vi.fn<MarketSource['history']>(() => new Promise(() => {}));
  const market = marketOver(stubSource('Vendor', { history }), { timeoutMs: () => 20 });
  await expect(market.history('NVDA')).rejects.toThrow(
    'Vendor is unavailable: no answer in 0.02 s',
  );
  expect(history.mock.calls[0]?.[1].aborted).toBe(true);
});
