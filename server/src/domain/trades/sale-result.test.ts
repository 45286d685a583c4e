import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { Exact, sumOf } from '../money/exact.ts';
import { resultOfSale } from './sale-result.ts';
import type { Side } from './trade.ts';

const trade = (
  side: Side,
  quantity: number | string,
  amount: number | string,
  tradeDate = '2024-01-02',
) => ({
  side,
  tradeDate,
  quantity: String(quantity),
  price: { amount: String(amount), currency: 'USD' },
});

it('takes the oldest shares that are left', () => {
  const earlier = [trade('BUY', 10, 100), trade('BUY', 10, 200), trade('SELL', 5, 1)];
  expect(resultOfSale(earlier, [], trade('SELL', 10, 180))).toMatchObject({
    entryPrice: { amount: '150' },
    pnl: { amount: '300' },
  });
});

it('keeps the whole cost through a split, and ignores a later one', () => {
  const splits = [
    { date: '2024-02-01', ratio: 3 },
    { date: '2024-06-03', ratio: 10 },
  ];
  const { pnl } = resultOfSale([trade('BUY', 1, 890)], splits, trade('SELL', 3, 300, '2024-03-01'));
  expect(pnl?.amount).toBe('10');
});

it('gives no result where the buys do not cover the sale', () => {
  expect(resultOfSale([trade('BUY', 1, 10)], [], trade('SELL', 2, 10))).toEqual({
    entryPrice: null,
    pnl: null,
  });
});

it('gives results that add up to the proceeds less the cost once all is sold', () => {
  const cents = fc.integer({ min: 1, max: 1e6 }).map((value) => Exact.div(value, 100).toFixed());
  const buys = fc.array(fc.tuple(fc.integer({ min: 1, max: 1000 }), cents, cents), {
    minLength: 1,
    maxLength: 8,
  });
  fc.assert(
    fc.property(buys, (lots) => {
      const record = lots.map(([quantity, paid]) => trade('BUY', quantity, paid));
      const results = lots.toReversed().map(([quantity, , got]) => {
        const sale = trade('SELL', quantity, got);
        const { pnl } = resultOfSale(record, [], sale);
        record.push(sale);
        return pnl?.amount ?? NaN;
      });
      const net = sumOf(lots.map(([quantity, paid, got]) => Exact.sub(got, paid).times(quantity)));
      expect(sumOf(results).toFixed()).toBe(net.toFixed());
    }),
    { seed: 4 },
  );
});
