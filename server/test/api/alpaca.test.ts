import { Decimal } from 'decimal.js';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { startAlpacaDesk } from '../support/alpaca-desk.ts';
import { collect } from '../support/api.ts';
import { cursorAfterAll } from '../support/feed-cursor.ts';
import { traderOf } from '../support/trader.ts';

const desk = await startAlpacaDesk();
const { api, demo, alpaca, exchange, trader, reconcile, clientIdOf, postsOf, ageOrders } = desk;

const TEN = { symbol: 'QUIL', quantity: '10' };
const RESTING = { ...TEN, type: 'LIMIT', limitPrice: '90' };

describe('the account', () => {
  test("only the owner's real symbols go to Alpaca", async () => {
    const others = traderOf(demo);
    const brokers = [
      await trader.order(await trader.place(TEN), 'broker'),
      await trader.order(await trader.place({ symbol: 'ACME.DEMO', notional: '500' }), 'broker'),
      await others.order(await others.place(TEN), 'broker'),
    ];
    expect(brokers).toEqual([{ broker: 'ALPACA' }, { broker: 'BUILT_IN' }, { broker: 'BUILT_IN' }]);
    expect(exchange.orders).toMatchObject([{ symbol: 'QUIL', side: 'buy', status: 'filled' }]);
    expect(await others.account('broker positions { symbol }')).toEqual({
      broker: 'BUILT_IN',
      positions: [],
    });
  });

  test('is read fresh, and its cash is spent without margin', async () => {
    const read = () => trader.account('cash { amount } positions { symbol quantity }');
    expect(await read()).toEqual({ cash: { amount: '100000' }, positions: [] });
    const terms = { symbol: 'ZETA', side: 'buy', type: 'market', time_in_force: 'day' };
    exchange.fill(exchange.place({ ...terms, qty: '1990' }).id);
    expect(await read()).toEqual({
      cash: { amount: '500' },
      positions: [{ symbol: 'ZETA', quantity: '1990' }],
    });
    expect(await trader.refusal(RESTING)).toMatch(/^Not enough cash: .*900\.00 USD.*500\.00 USD/);
  });

  test('takes no order while Alpaca blocks it, nor one on terms that Alpaca does not take', async () => {
    expect(await trader.refusal({ ...RESTING, limitPrice: '90.123' })).toContain('2 decimals');
    exchange.accountFields = { trading_blocked: true };
    expect(await trader.refusal(TEN)).toBe(
      'Account unavailable: Alpaca has blocked trading in this account.',
    );
    expect(exchange.orders).toEqual([]);
  });
});

describe('an order', () => {
  test('makes one trade and one event for each partial fill, however often it is read', async () => {
    exchange.fillsByItself = false;
    const id = await trader.place(TEN);
    const after = await cursorAfterAll(desk.server);
    const clientId = await clientIdOf(id);
    exchange.fill(clientId, 4);
    // Nothing but the server's own watch asks Alpaca here.
    await expect
      .poll(() => trader.order(id, 'status filledQuantity'))
      .toEqual({ status: 'PARTIALLY_FILLED', filledQuantity: '4' });
    await Promise.all([reconcile(), reconcile()]);
    exchange.setPrice('QUIL', '101.5');
    exchange.fill(clientId);
    await Promise.all([reconcile(), reconcile(), trader.account('broker')]);

    const trades = [
      { quantity: '4', price: { amount: '100' } },
      { quantity: '6', price: { amount: '101.5' } },
    ];
    expect(await trader.order(id)).toMatchObject({
      status: 'FILLED',
      averagePrice: { amount: '100.9' },
      filledValue: { amount: '1009' },
      trades,
    });
    await api.query('mutation { ordersHalt(input: { halted: true }) { halted } }');
    await api.query('mutation { ordersHalt(input: { halted: false }) { halted } }');
    const feed = api.subscribe(
      'subscription ($after: String) { feed(after: $after, topics: [ORDER, ACCOUNT]) { topic trade { quantity price { amount } } } }',
      { after },
    );
    expect(await collect(feed, (event) => JSON.stringify(event).includes('ACCOUNT'))).toEqual([
      ...trades.map((trade) => ({ topic: 'ORDER', trade })),
      { topic: 'ACCOUNT', trade: null },
    ]);
  });

  test('keeps what had filled when it is cancelled, and frees the rest', async () => {
    const id = await trader.place(RESTING);
    exchange.fillsByItself = false;
    exchange.setPrice('QUIL', '90');
    exchange.fill(await clientIdOf(id), 3);
    const cancelled = { status: 'CANCELLED', trades: [{ quantity: '3' }] };
    expect(await trader.cancel(id)).toMatchObject(cancelled);
    expect(await trader.cancel(id)).toMatchObject(cancelled);
    expect(exchange.orders).toMatchObject([{ status: 'canceled' }]);
    expect(await desk.status('buysToday { amount }')).toEqual({ buysToday: { amount: '270' } });
  });

  test('cannot be cancelled once it has filled, even before Alpaca shows it', async () => {
    alpaca.api.hidesNewOrders = true;
    const id = await trader.place(TEN);
    expect(await trader.cancel(id)).toMatchObject({ status: 'ACCEPTED' });
    alpaca.api.reveal();
    expect(await trader.cancel(id)).toMatchObject({
      message: 'That order cannot be cancelled: it has been filled.',
    });
    expect(await trader.order(id)).toMatchObject({ trades: [{ quantity: '10' }] });
  });

  test('expires at the close, and one placed after it waits for the open', async () => {
    const resting = await trader.place(RESTING);
    exchange.closeMarket();
    const waiting = await trader.place(TEN);
    await reconcile();
    expect(await trader.order(resting)).toMatchObject({ status: 'EXPIRED', trades: [] });
    expect(await trader.order(waiting)).toMatchObject({ status: 'ACCEPTED', trades: [] });
    exchange.openMarket();
    await reconcile();
    expect(await trader.order(waiting)).toMatchObject({ status: 'FILLED' });
  });

  test("is rejected in Alpaca's words, at once or later, and is not sent again", async () => {
    const unlisted = await trader.place({ symbol: 'SPY', notional: '500' });
    const taken = await trader.place(RESTING);
    exchange.order(await clientIdOf(taken)).status = 'rejected';
    await ageOrders();
    await reconcile();
    expect([await trader.order(unlisted), await trader.order(taken)]).toMatchObject([
      { status: 'REJECTED', reason: expect.stringContaining('asset "SPY" not found') },
      { status: 'REJECTED', reason: 'Alpaca rejected it after taking it.' },
    ]);
    expect([await postsOf(unlisted), await postsOf(taken)]).toEqual([1, 1]);
    expect(await desk.status('buysToday { amount }')).toEqual({ buysToday: { amount: '0' } });
  });
});

describe('the guards', () => {
  test('a double click and a second tab make one order', async () => {
    const terms = { ...TEN, idempotencyKey: 'one click' };
    const ids = await Promise.all(Array.from({ length: 20 }, () => trader.place(terms)));
    expect(new Set(ids).size).toBe(1);
    expect(await postsOf(await trader.place(terms))).toBe(1);
    expect(exchange.orders).toHaveLength(1);
  });

  test('of ten buys of 9,000 USD at once, five reach Alpaca', async () => {
    const refusals = await Promise.all(
      Array.from({ length: 10 }, () => trader.refusal({ symbol: 'QUIL', notional: '9000' })),
    );
    expect(refusals.filter((message) => message?.startsWith('Daily cap:'))).toHaveLength(5);
    expect([exchange.orders.length, exchange.cash.toFixed()]).toEqual([5, '55000']);
  });

  test('a sell with no position, or while a buy is open, never reaches Alpaca', async () => {
    const sell = { ...TEN, side: 'SELL' };
    expect(await trader.refusal(sell)).toMatch(/^No short selling: .*you hold 0/);
    await trader.place(TEN);
    const resting = await trader.place(RESTING);
    expect(await trader.refusal(sell)).toMatch(/^A buy is open: QUIL has 1 open buy/);
    expect(exchange.orders.map(({ side }) => side)).toEqual(['buy', 'buy']);

    await trader.cancel(resting);
    exchange.setPrice('QUIL', '110');
    const id = await trader.place(sell);
    await reconcile();
    expect(await trader.order(id)).toMatchObject({ trades: [{ pnl: { amount: '100' } }] });
  });
});

describe('a protective stop', () => {
  const STOP = 'status reason quantity stopPrice { amount }';
  const stopOf = async (buy: string) =>
    z
      .object({ protectiveStop: z.looseObject({ id: z.string() }) })
      .parse(await trader.order(buy, `protectiveStop { id ${STOP} }`)).protectiveStop;
  const sells = () => exchange.orders.filter(({ side }) => side === 'sell');

  /** Filled at Alpaca just after `meanwhile`, and reconciled. */
  async function protectedBuy(notional: string, meanwhile = () => {}) {
    const { id: decisionId, stop } = await desk.decideToBuy('QUIL');
    exchange.setPrice('QUIL', '200');
    exchange.fillsByItself = false;
    const id = await trader.place({ symbol: 'QUIL', notional, decisionId, protectiveStop: true });
    expect(await trader.order(id, 'protectiveStop { id }')).toEqual({ protectiveStop: null });
    meanwhile();
    exchange.fill(await clientIdOf(id));
    await reconcile();
    return { id, decisionId, level: new Decimal(stop.amount).toDecimalPlaces(2).toFixed() };
  }

  test('follows the fill, for its whole shares, and sells when the price falls', async () => {
    const { id, decisionId, level } = await protectedBuy('2100');
    await expect
      .poll(() => stopOf(id))
      .toMatchObject({ status: 'ACCEPTED', quantity: '10', stopPrice: { amount: level } });
    expect(sells()).toMatchObject([{ type: 'stop', time_in_force: 'gtc' }]);
    expect(await trader.refusal({ ...TEN, side: 'SELL' })).toContain('stops hold 10');

    exchange.fillsByItself = true;
    exchange.setPrice('QUIL', '20');
    await reconcile();
    expect(await trader.order((await stopOf(id)).id)).toMatchObject({
      status: 'FILLED',
      trades: [{ pnl: { amount: '-1800' }, decision: { id: decisionId } }],
    });
    expect(exchange.heldOf('QUIL').toFixed()).toBe('0.5');
  });

  test('says why there is none for less than a share', async () => {
    const { id } = await protectedBuy('150');
    expect(await stopOf(id)).toMatchObject({
      status: 'REJECTED',
      reason: expect.stringContaining('only on whole shares'),
    });
    expect(sells()).toEqual([]);
  });

  test.each([429, 503])(
    'that met a %i is sent again after a minute, and no sooner',
    async (answer) => {
      const { id } = await protectedBuy('2000', () =>
        alpaca.api.fail('place', { answer, times: 1 }),
      );
      const stop = await stopOf(id);
      await expect.poll(() => postsOf(stop.id)).toBe(1);
      await reconcile();
      expect(sells()).toEqual([]);
      await ageOrders();
      await Promise.all([reconcile(), reconcile()]);
      await expect.poll(() => stopOf(id)).toMatchObject({ status: 'ACCEPTED' });
      expect([await postsOf(stop.id), sells().length]).toEqual([2, 1]);
    },
  );

  test('is not sent late for shares that were sold at Alpaca, which would open a short', async () => {
    const { id } = await protectedBuy('2000', () =>
      alpaca.api.fail('place', { answer: 503, times: 1 }),
    );
    await expect.poll(() => stopOf(id)).toMatchObject({ status: 'UNKNOWN' });
    const terms = { symbol: 'QUIL', side: 'sell', type: 'market', time_in_force: 'day', qty: '10' };
    exchange.fill(exchange.place(terms).id);
    await ageOrders();
    await reconcile();
    expect(await stopOf(id)).toMatchObject({
      status: 'REJECTED',
      reason: expect.stringContaining('sold there'),
    });
    expect(sells()).toMatchObject([{ type: 'market' }]);
  });
});
