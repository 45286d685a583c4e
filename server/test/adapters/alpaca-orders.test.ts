import { describe, expect, it } from 'vitest';
import { orderBody } from '../support/alpaca-bodies.ts';
import { brokerOrder, useAlpaca } from '../support/alpaca-fixture.ts';

const alpaca = useAlpaca();
const RESTING = { symbol: 'ZVX', side: 'buy', type: 'limit', time_in_force: 'gtc', qty: '1' };

describe('an order at Alpaca', () => {
  it('is taken unfilled, and shows its fill at the next read', async () => {
    const { broker, exchange } = alpaca();
    exchange.now = () => Date.parse('2024-09-16T15:00:01.250Z');
    expect(await broker.submit(brokerOrder())).toMatchObject({
      outcome: 'TAKEN',
      report: { status: 'ACCEPTED', filled: null, brokerOrderId: exchange.order('mine-1').id },
    });
    expect(await broker.find('mine-1')).toMatchObject({
      status: 'FILLED',
      filled: { quantity: '10', averagePrice: '100', value: '1000', at: exchange.now() },
    });
    expect(await broker.find('another')).toBeNull();
  });

  it('by amount has no quantity, and fills in fractions', async () => {
    const { broker } = alpaca();
    await broker.submit(brokerOrder({ quantity: null, notional: '250.50' }));
    expect(await broker.find('mine-1')).toMatchObject({
      quantity: null,
      notional: '250.5',
      filled: { quantity: '2.505', value: '250.5' },
    });
  });

  it.each([
    ['BRK-B', 'BRK.B', 'day'],
    ['BTC-USD', 'BTC/USD', 'gtc'],
  ])('in %s is sent as %s, and comes back as Candor spells it', async (symbol, sent, lasts) => {
    const { broker, exchange } = alpaca();
    await broker.submit(brokerOrder({ symbol, quantity: '0.5' }));
    expect(exchange.orders).toMatchObject([{ symbol: sent, time_in_force: lasts }]);
    expect(await broker.find('mine-1')).toMatchObject({ symbol });
    expect((await broker.readAccount()).positions).toMatchObject([{ symbol, quantity: '0.5' }]);
  });

  it('waits while the market is closed, and fills at the next price', async () => {
    const { broker, exchange } = alpaca();
    exchange.closeMarket();
    await broker.submit(brokerOrder());
    exchange.setPrice('ZVX', '110');
    expect(await broker.find('mine-1')).toMatchObject({ status: 'ACCEPTED', filled: null });
    exchange.openMarket();
    expect((await broker.find('mine-1'))?.filled?.averagePrice).toBe('110');
  });

  it('gives all that has filled so far', async () => {
    const { broker, exchange } = alpaca();
    exchange.fillsByItself = false;
    await broker.submit(brokerOrder());
    exchange.fill('mine-1', 2);
    exchange.setPrice('ZVX', '105');
    exchange.fill('mine-1', 3);
    expect(await broker.find('mine-1')).toMatchObject({
      status: 'PARTIALLY_FILLED',
      filled: { quantity: '5', averagePrice: '103', value: '515' },
    });
  });

  it.each([
    ['canceled', 'CANCELLED'],
    ['expired', 'EXPIRED'],
    ['rejected', 'REJECTED'],
    ['replaced', 'CANCELLED'],
    ['done_for_day', 'PARTIALLY_FILLED'],
    ['pending_cancel', 'PARTIALLY_FILLED'],
  ])('that is %s after a partial fill is %s, and keeps the fill', async (theirs, status) => {
    const { broker, exchange } = alpaca();
    exchange.fillsByItself = false;
    await broker.submit(brokerOrder());
    exchange.fill('mine-1', 4);
    exchange.order('mine-1').status = theirs;
    expect(await broker.find('mine-1')).toMatchObject({ status, filled: { quantity: '4' } });
  });

  it.each(['held', 'suspended', 'calculated', 'pending_review', 'not_invented_yet', 'constructor'])(
    'stays open under the status %s',
    async (status) => {
      const { broker, exchange } = alpaca();
      exchange.place({ ...RESTING, limit_price: '90', client_order_id: 'mine-1' }).status = status;
      expect(await broker.find('mine-1')).toMatchObject({ status: 'ACCEPTED' });
    },
  );

  it.each(['filled', 'canceled'])('is not %s until its fill has a price', async (status) => {
    const { api, broker, exchange } = alpaca();
    const order = exchange.place({ ...RESTING, limit_price: '90', client_order_id: 'mine-1' });
    const body = { ...orderBody(order), status, filled_qty: '1' };
    api.fail('find', { answer: { status: 200, body } });
    expect(await broker.find('mine-1')).toMatchObject({ status: 'ACCEPTED', filled: null });
  });

  it('can be cancelled twice, or too late, without an error', async () => {
    const { broker, exchange } = alpaca();
    await broker.submit(brokerOrder({ type: 'LIMIT', limitPrice: '90' }));
    await broker.submit(brokerOrder({ clientOrderId: 'mine-2' }));
    for (const id of ['mine-1', 'mine-1', 'mine-2']) await broker.cancel(exchange.order(id).id);
    await broker.cancel('gone-with-a-reset');
    expect(exchange.orders.map(({ status }) => status)).toEqual(['canceled', 'filled']);
  });
});

describe('the open orders at Alpaca', () => {
  it.each([500, 1203])('are all listed once when there are %i', async (count) => {
    const { broker, exchange } = alpaca();
    const first = exchange.place({ ...RESTING, limit_price: '1' });
    for (let made = 1; made < count; made += 1) exchange.orders.push({ ...first, id: `o-${made}` });
    const listed = (await broker.openOrders()).map((report) => report.brokerOrderId);
    expect(listed).toEqual(exchange.orders.map(({ id }) => id).toReversed());
  });

  it('include kinds that Candor never places, but none that has ended', async () => {
    const { api, broker, exchange } = alpaca();
    const trailing = orderBody(
      exchange.place({ ...RESTING, type: 'trailing_stop', trail_percent: '5' }),
    );
    const call = { symbol: 'ZVX250117C00100000', asset_class: 'us_option', side: 'sell' };
    const spread = { symbol: '', side: '', asset_class: '', order_class: 'mleg', legs: [call] };
    const body = [
      trailing,
      { ...trailing, id: 'spread', ...spread, limit_price: '-0.35' },
      { ...trailing, id: 'coin', symbol: 'ETH/BTC', asset_class: 'crypto', type: 'stop_limit' },
      { ...trailing, id: 'lagging', status: 'canceled' },
    ];
    api.fail('list', { answer: { status: 200, body } });
    expect((await broker.openOrders()).map(({ side, symbol }) => `${side} ${symbol}`)).toEqual([
      'BUY ZVX',
      'SELL ZVX250117C00100000',
      'BUY ETH-BTC',
    ]);
  });
});
