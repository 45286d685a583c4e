import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { buy, dollars, sell } from '../../../test/support/explained-move.ts';
import { outcomesOf } from './outcomes.ts';
import { totalsOf } from './record.ts';
import type { Trade } from './trade.ts';

function results(...record: Trade[]) {
  return outcomesOf(record).map(({ opening, result }) => [opening?.tradeDate, result.amount]);
}

describe('the result of a closing trade', () => {
  it('charges the loss to the dear purchase, though the sale as a whole gained', () => {
    const cheap = buy('2024-01-01', { price: dollars('50') });
    expect(
      results(cheap, buy('2024-01-02'), sell('2024-01-03', '100', { quantity: '20' })),
    ).toEqual([
      ['2024-01-01', '300'],
      ['2024-01-02', '-200'],
    ]);
  });

  it('goes to the oldest shares of the same symbol', () => {
    const other = buy('2023-12-01', { symbol: 'QRT' });
    const sales = ['6', '4', '10'].map((quantity) => sell('2024-02-01', quantity, { quantity }));
    expect(results(other, buy('2024-01-01'), buy('2024-01-02'), ...sales)).toEqual([
      ['2024-01-01', '6'],
      ['2024-01-01', '4'],
      ['2024-01-02', '10'],
    ]);
  });

  it('favours the short that was sold higher', () => {
    const high = buy('2024-01-01', { side: 'SELL', price: dollars('110') });
    const low = buy('2024-01-02', { side: 'SELL' });
    const cover = sell('2024-01-03', '100', { side: 'BUY', quantity: '20' });
    expect(results(high, low, cover)).toEqual([
      ['2024-01-01', '100'],
      ['2024-01-02', '0'],
    ]);
  });

  it('stands alone when the purchase is not on record', () => {
    expect(results(sell('2024-01-03', '-5'))).toEqual([[undefined, '-5']]);
  });

  it('is shared out in full, whatever the lots', () => {
    const size = fc.integer({ min: 1, max: 9999 });
    const lots = fc.array(fc.tuple(size, size), { minLength: 1 });
    const property = fc.property(lots, size, fc.integer(), (terms, sold, cents) => {
      const buys = terms.map(([quantity, price]) =>
        buy('2024-01-01', { quantity: `${quantity}`, price: dollars(`${price}e-2`) }),
      );
      const sale = sell('2024-01-02', `${cents}e-2`, { quantity: `${sold}` });
      const [total] = totalsOf(outcomesOf([...buys, sale]).map(({ result }) => result));
      expect(Number(total?.amount)).toBeCloseTo(cents / 100, 6);
    });
    fc.assert(property, { seed: 1 });
  });
});
