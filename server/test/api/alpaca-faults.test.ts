import { describe, expect, test } from 'vitest';
import { SetupError } from '../../src/domain/failures/setup-error.ts';
import { MINUTE_MS, SECOND_MS } from '../../src/domain/time/instant.ts';
import { startCandor } from '../../src/main.ts';
import { placeOrder } from '../../src/services/orders/place-order.ts';
import { reconcileAll } from '../../src/services/orders/reconcile.ts';
import type { Trading } from '../../src/services/orders/trading.ts';
import { Settings } from '../../src/settings/settings.ts';
import { startAlpacaDesk } from '../support/alpaca-desk.ts';
import { brokerAt, brokerOrder } from '../support/alpaca-fixture.ts';

const desk = await startAlpacaDesk();
const { server, api, alpaca, exchange, trader, reconcile, status, postsOf, ageOrders } = desk;

const TEN = { symbol: 'QUIL', quantity: '10' };
const RESTING = { ...TEN, type: 'LIMIT', limitPrice: '90' };
const FILLED_ONCE = { status: 'FILLED', reason: null, trades: [{ quantity: '10' }] };

describe('an order with no answer', () => {
  test('is UNKNOWN after a timeout, and counts, until it is found by its client id', async () => {
    alpaca.api.hidesNewOrders = true;
    alpaca.api.fail('place', { answer: 'hang', afterActing: true, times: 1 });
    const terms = { symbol: 'QUIL', notional: '1000', idempotencyKey: 'timed out' };
    const id = await trader.place(terms);
    await reconcile();
    expect(await trader.request(terms)).toMatchObject({
      id,
      status: 'UNKNOWN',
      reason: 'Alpaca gave no answer in 10 s.',
    });
    expect(await status('buysToday { amount }')).toEqual({ buysToday: { amount: '1000' } });
    expect(await trader.cancel(id)).toMatchObject({ __typename: 'RefusedError' });

    alpaca.api.reveal();
    await expect.poll(() => trader.order(id)).toMatchObject(FILLED_ONCE);
    expect(await postsOf(id)).toBe(1);
  });

  test.each(['drop', 'cut', 504] as const)('is found at once after "%s"', async (answer) => {
    alpaca.api.fail('place', { answer, afterActing: true, times: 1 });
    const id = await trader.place(TEN);
    expect(await trader.order(id)).toMatchObject(FILLED_ONCE);
    expect(await postsOf(id)).toBe(1);
  });

  test('is given up after a minute, and taken back if Alpaca shows it after all', async () => {
    alpaca.api.hidesNewOrders = true;
    alpaca.api.fail('place', { answer: 'drop', afterActing: true, times: 1 });
    const id = await trader.place(TEN);
    await ageOrders();
    await reconcile();
    expect(await trader.order(id)).toMatchObject({ status: 'REJECTED' });
    alpaca.api.reveal();
    await reconcile();
    expect(await trader.order(id)).toMatchObject(FILLED_ONCE);
    expect(await postsOf(id)).toBe(1);
  });

  test('is not given up while Alpaca cannot be asked', async () => {
    alpaca.api.fail('place', { answer: 'drop', times: 1 });
    const id = await trader.place(TEN);
    alpaca.api.fail('find', { answer: 404 });
    await ageOrders();
    expect(await reconcile()).toEqual({ message: expect.stringContaining('HTTP 404') });
    expect(await trader.order(id)).toMatchObject({ status: 'UNKNOWN' });
  });
});

describe('a process that stalls', () => {
  const deskWith = (parts: Partial<Trading>) => ({
    ...server.desk,
    trading: { ...server.desk.trading, ...parts },
  });

  test('does not send an order that another may be about to give up', async () => {
    const owner = await server.desk.prisma.user.findUniqueOrThrow({ where: { profile: 'OWNER' } });
    let now = Date.now();
    const stalling = deskWith({ realClock: { now: () => (now += 31 * SECOND_MS) } });
    const request = { ...brokerOrder(TEN), decisionId: null, protectiveStop: false };
    expect(await placeOrder(stalling, owner.id, request, 'stalled')).toMatchObject({
      status: 'REJECTED',
      reason: expect.stringContaining('did not send it'),
    });
    expect(exchange.orders).toEqual([]);
  });

  test('gives no order up for a look-up that it made too early', async () => {
    alpaca.api.hidesNewOrders = true;
    alpaca.api.fail('place', { answer: 'drop', afterActing: true, times: 1 });
    const id = await trader.place(TEN);
    const broker = brokerAt(alpaca);
    let stalled = 0;
    const find = (clientId: string) =>
      broker.find(clientId).finally(() => (stalled = 2 * MINUTE_MS));
    await reconcileAll(
      deskWith({ alpaca: { ...broker, find }, realClock: { now: () => Date.now() + stalled } }),
    );
    expect(stalled).toBeGreaterThan(0);
    expect(await trader.order(id)).toMatchObject({ status: 'UNKNOWN' });
  });
});

describe('reconciliation', () => {
  test('at start settles what a crash left, and sends nothing again', async () => {
    alpaca.api.hidesNewOrders = true;
    const ids: string[] = [];
    for (const afterActing of [true, true, false, false]) {
      alpaca.api.fail('place', { answer: 'drop', afterActing, times: 1 });
      ids.push(await trader.place(TEN));
    }
    alpaca.api.fail('all', { answer: 401 });
    // As a process leaves them that dies just after the POST, and just before it.
    const pending = await Promise.all(ids.filter((_, n) => n % 2).map(desk.clientIdOf));
    await server.desk.prisma.order.updateMany({
      where: { clientOrderId: { in: pending } },
      data: { status: 'PENDING', reason: null },
    });
    await ageOrders();
    await server.restart({
      async whileDown() {
        alpaca.api.restore();
        alpaca.api.reveal();
      },
    });
    const lost = { status: 'REJECTED', reason: expect.stringMatching(/^It never reached/) };
    await expect
      .poll(() => Promise.all(ids.map((id) => trader.order(id))))
      .toMatchObject([FILLED_ONCE, FILLED_ONCE, lost, lost]);
    expect(await Promise.all(ids.map(postsOf))).toEqual([1, 1, 1, 1]);
  });

  test("shows an open order that is not Candor's as drift, and keeps cash for it", async () => {
    await trader.place(RESTING);
    const terms = { symbol: 'ZETA', side: 'buy', type: 'limit', time_in_force: 'gtc' };
    const { id } = exchange.place({ ...terms, qty: '100', limit_price: '40' });
    expect(await reconcile('drift')).toEqual({ drift: ['Buy 100 ZETA, limit 40.00'] });
    expect(await trader.account('availableCash { amount }')).toEqual({
      availableCash: { amount: '95100' },
    });
    exchange.cancel(id);
    expect(await reconcile('drift')).toEqual({ drift: [] });
  });

  test('notices a reset account, ends its open orders and keeps its trades', async () => {
    const [filled, resting] = [await trader.place(TEN), await trader.place(RESTING)];
    await reconcile();
    const before = await status('openedAt');
    exchange.reset();
    expect(await reconcile('followsReset buysToday { amount } problem')).toEqual({
      followsReset: true,
      buysToday: { amount: '0' },
      problem: null,
    });
    expect(await status('openedAt')).not.toEqual(before);
    expect(await trader.order(filled)).toMatchObject(FILLED_ONCE);
    expect(await trader.order(resting)).toMatchObject({
      status: 'CANCELLED',
      reason: 'Its account was reset or replaced at the broker.',
    });
    expect(await trader.refusal({ ...TEN, side: 'SELL' })).toMatch(/^No short selling/);
  });

  test('ends an order that Alpaca no longer knows', async () => {
    const id = await trader.place(RESTING);
    exchange.orders = [];
    await ageOrders();
    await reconcile();
    expect(await trader.order(id)).toMatchObject({
      status: 'CANCELLED',
      reason: 'The broker no longer knows it.',
    });
  });

  test("leaves resetting to Alpaca's dashboard", async () => {
    expect(
      await api.query(
        'mutation { accountReset(input: { confirm: true }) { ... on RefusedError { message } } }',
      ),
    ).toEqual({ message: expect.stringContaining("Alpaca's dashboard") });
  });
});

describe('an outage', () => {
  test('is no empty account: the caps are flagged as skipped, and no order is stored', async () => {
    const flagged = { rule: 'PORTFOLIO_UNAVAILABLE' };
    expect((await desk.decideToBuy('QUIL')).riskFlags).not.toContainEqual(flagged);
    const stored = await trader.orderCount();
    alpaca.api.fail('all', { answer: 503 });
    const { id: decisionId, riskFlags } = await desk.decideToBuy('QUIL');
    expect(riskFlags).toContainEqual(flagged);
    const terms = { ...TEN, decisionId, idempotencyKey: 'in the outage' };
    expect(await trader.refusal(terms)).toBe('Account unavailable: Alpaca answered HTTP 503.');
    expect(await trader.account('broker')).toBeNull();
    expect(await status('problem')).toEqual({ problem: 'Alpaca answered HTTP 503.' });
    expect([await trader.orderCount(), exchange.orders]).toEqual([stored, []]);

    alpaca.api.restore();
    expect(await trader.request(terms)).toMatchObject({ __typename: 'Order' });
    expect(await status('problem')).toEqual({ problem: null });
  });

  test('that passes within the retries of a read goes unnoticed', async () => {
    alpaca.api.fail('account', { answer: 429, times: 1 });
    expect(await trader.request(TEN)).toMatchObject({ status: 'ACCEPTED' });
  });

  test('shows no key, even where Alpaca quotes them', async () => {
    const { keyId, secretKey } = alpaca.api.keys;
    const quoting = (code: number) => ({
      answer: { status: code, body: { code: 1, message: `no good: ${keyId} ${secretKey}` } },
    });
    const resting = await trader.place(RESTING);
    alpaca.api.fail('place', quoting(422));
    const shown: unknown[] = [await trader.request(TEN)];
    for (const code of [401, 400]) {
      alpaca.api.fail('all', quoting(code));
      shown.push(await trader.request(TEN), await trader.cancel(resting));
      shown.push(await reconcile(), await status('problem'));
    }
    for (const text of shown.map((result) => JSON.stringify(result))) {
      expect(text).toMatch(/no good|Set ALPACA_API_KEY and ALPACA_SECRET_KEY/);
      expect(text).not.toMatch(new RegExp(`${keyId}|${secretKey}`));
    }
  });
});

test.each([
  [{ ALPACA_SECRET_KEY: '' }, 'Alpaca needs ALPACA_SECRET_KEY too.'],
  [{ ALPACA_API_KEY: '' }, 'Alpaca needs ALPACA_API_KEY too.'],
  // With no keys, so that nothing could be sent there even if it did start.
  [
    { ALPACA_BASE_URL: 'https://api.alpaca.markets', ALPACA_API_KEY: '', ALPACA_SECRET_KEY: '' },
    'Candor is paper only',
  ],
])('the server does not start with %o', async (change, message) => {
  const start = async () => startCandor(new Settings({ ...server.environment, ...change }));
  const error: unknown = await start().catch((thrown: unknown) => thrown);
  expect(error).toBeInstanceOf(SetupError);
  expect(String(error)).toContain(message);
  for (const key of Object.values(alpaca.api.keys)) expect(String(error)).not.toContain(key);
});
