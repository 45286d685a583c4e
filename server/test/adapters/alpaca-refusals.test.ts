import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { refusalOf } from '../../src/adapters/alpaca/refusals.ts';
import type { Instrument } from '../../src/domain/market/instrument.ts';
import type { BrokerOrder } from '../../src/domain/orders/order.ts';
import { brokerOrder, useAlpaca } from '../support/alpaca-fixture.ts';
import { listing, ZORVEX } from '../support/made-up-market.ts';

const alpaca = useAlpaca();
const COIN = listing('BTC-USD', 'Bitcoin', { type: 'CRYPTO' });
const AMOUNT = { quantity: null, notional: '100' };

describe('what Alpaca would refuse', () => {
  it.each<[Instrument, Partial<BrokerOrder>, string]>([
    [listing('7203.T', 'Toyota', { currency: 'JPY' }), {}, 'Use its US listing'],
    [listing('CSPX.L', 'A London fund in dollars', { type: 'FUND' }), {}, 'only US listings'],
    [listing('^VIX', 'VIX', { type: 'INDEX' }), {}, 'Choose a US stock'],
    [listing('BTC-EUR', 'Bitcoin', { type: 'CRYPTO', currency: 'EUR' }), {}, 'Use BTC-USD'],
    [ZORVEX, { quantity: '1.5', timeInForce: 'UNTIL_CANCELLED' }, 'use whole shares'],
    [ZORVEX, { ...AMOUNT, type: 'LIMIT', limitPrice: '99' }, 'Give a quantity'],
    [ZORVEX, { ...AMOUNT, notional: '0.99' }, 'under 1 USD'],
    [ZORVEX, { type: 'LIMIT', limitPrice: '290.123' }, '2 decimals at most. Round 290.123'],
    [ZORVEX, { type: 'STOP', stopPrice: '0.12345' }, '4 decimals at most'],
    [COIN, { type: 'STOP', stopPrice: '50000' }, 'Use a limit or market order'],
    [COIN, { type: 'LIMIT', limitPrice: '50000' }, 'until cancelled'],
  ])('is said beforehand, with what to change (%#)', (instrument, changes, words) => {
    const terms = brokerOrder({ symbol: instrument.symbol, ...changes });
    expect(refusalOf(terms, instrument)).toContain(words);
  });

  it('is exactly what the loopback server refuses, for shares', async () => {
    const { broker, exchange } = alpaca();
    const figures = fc.constantFrom('1', '2.00', '0.5', '0.1234', '1.005', '0.0000000001');
    const orders = fc.record({
      type: fc.constantFrom('MARKET', 'LIMIT', 'STOP'),
      timeInForce: fc.constantFrom('DAY', 'UNTIL_CANCELLED'),
      byAmount: fc.boolean(),
      size: figures,
      price: figures,
    });
    const outcomes = new Set<string>();
    await fc.assert(
      fc.asyncProperty(orders, async ({ type, timeInForce, byAmount, size, price }) => {
        exchange.reset();
        const order = brokerOrder({
          type,
          timeInForce,
          quantity: byAmount ? null : size,
          notional: byAmount ? size : null,
          limitPrice: type === 'LIMIT' ? price : null,
          stopPrice: type === 'STOP' ? price : null,
        });
        const { outcome } = await broker.submit(order);
        outcomes.add(outcome);
        expect(outcome).toBe(broker.refusalOf(order, ZORVEX) === null ? 'TAKEN' : 'REFUSED');
      }),
      { seed: 1, numRuns: 200 },
    );
    expect(outcomes.size).toBe(2);
  });
});
