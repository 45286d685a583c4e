import { expect, it } from 'vitest';
import { candlesFromBars, coinSymbolOf } from './candles.ts';

it.each([
  ['btc', 'BTC-USD'],
  ['BTC/USD', 'BTC-USD'],
  ['BINANCE:BTCUSDT', 'BTC-USD'],
  ['usdt', 'USDT-USD'],
  ['eth-eur', 'ETH-EUR'],
  ['acme.demo', 'ACME.DEMO'],
])('the coin %s is %s', (typed, symbol) => expect(coinSymbolOf(typed)).toBe(symbol));

const bar = (date: string, close: number, volume: number | null) => {
  return {
    date,
    open: close,
    high: close,
    low: close,
    close,
    adjustedClose: close,
    volume,
    unfinished: false,
  };
};

it('a month with an unknown volume in it has none', () => {
  const bars = [bar('2025-01-30', 5, 1), bar('2025-01-31', 3, null), bar('2025-02-01', 4, 2)];
  expect(candlesFromBars(bars, 'M')).toEqual([
    { at: Date.parse('2025-01-01'), open: 5, high: 5, low: 3, close: 3, volume: null },
    { at: Date.parse('2025-02-01'), open: 4, high: 4, low: 4, close: 4, volume: 2 },
  ]);
});
