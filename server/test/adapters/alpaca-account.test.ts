import { describe, expect, it } from 'vitest';
import { brokerOrder, useAlpaca } from '../support/alpaca-fixture.ts';

const alpaca = useAlpaca();

describe('an Alpaca account', () => {
  it('gives cash without margin, and the shares that no open sell holds', async () => {
    const { broker, exchange } = alpaca();
    await broker.submit(brokerOrder());
    const stop = { side: 'SELL', type: 'STOP', stopPrice: '90', quantity: '4' } as const;
    await broker.submit(brokerOrder({ clientOrderId: 'mine-2', ...stop }));
    exchange.setPrice('ZVX', '110');

    expect(exchange.buyingPower.toNumber()).toBeGreaterThan(300_000);
    expect(await broker.readAccount()).toEqual({
      externalId: exchange.accountId,
      cash: '99000',
      equity: '100100',
      blocked: null,
      positions: [
        {
          symbol: 'ZVX',
          quantity: '10',
          available: '6',
          cost: '1000',
          value: '1100',
          price: { amount: '110', currency: 'USD' },
          priceAt: null,
          stale: false,
        },
      ],
    });
  });

  it('shows a short, which Alpaca opens on a sell of nothing held', async () => {
    const { broker } = alpaca();
    await broker.submit(brokerOrder({ side: 'SELL' }));
    expect((await broker.readAccount()).positions).toMatchObject([
      { quantity: '-10', available: '-10', value: '-1000' },
    ]);
  });

  it('is read with options, unpriced holdings and unsigned shorts in it', async () => {
    const { api, broker } = alpaca();
    const unpriced = { current_price: null, market_value: null, side: 'long', qty: '2' };
    const body = [
      { ...unpriced, symbol: 'GONE', avg_entry_price: '7', cost_basis: '14' },
      { ...unpriced, symbol: 'ZVX250117C00100000', asset_class: 'us_option', lastday_price: '1.5' },
      { symbol: 'ZVX', side: 'short', qty: '3', current_price: '100', market_value: '-300' },
      { symbol: 'USDTUSD', asset_class: 'crypto', qty: '5', current_price: '1' },
    ];
    api.fail('positions', { answer: { status: 200, body } });
    expect((await broker.readAccount()).positions).toMatchObject([
      { symbol: 'GONE', value: '14', price: { amount: '7' }, stale: true },
      { symbol: 'ZVX250117C00100000', value: '300', stale: true },
      { symbol: 'ZVX', quantity: '-3', available: '-3', value: '-300', stale: false },
      { symbol: 'USDT-USD', value: '5' },
    ]);
  });

  it.each([
    [{ account_blocked: true }, 'blocked this account'],
    [{ trading_blocked: true }, 'blocked trading'],
    [{ trade_suspended_by_user: true }, 'Turn it on'],
    [{ status: 'ACCOUNT_CLOSED' }, 'ACCOUNT_CLOSED'],
    [{ currency: 'JPY' }, 'JPY'],
  ])('with %j takes no orders', async (fields, words) => {
    const { broker, exchange } = alpaca();
    exchange.accountFields = fields;
    expect((await broker.readAccount()).blocked).toContain(words);
  });

  it('has a new id and no history after a reset', async () => {
    const { broker, exchange } = alpaca();
    await broker.submit(brokerOrder());
    const before = await broker.readAccount();
    exchange.reset();
    expect((await broker.readAccount()).externalId).not.toBe(before.externalId);
    expect(await broker.find('mine-1')).toBeNull();
  });
});
