import { expect, onTestFinished, test } from 'vitest';
import { startCandor } from '../../src/main.ts';
import { Settings } from '../../src/settings/settings.ts';
import { apiOf } from '../support/api.ts';
import { POSTGRES_URL } from '../support/postgres.ts';
import { startRoundMarket } from '../support/round-market.ts';
import { traderOf } from '../support/trader.ts';

const { server, api, trader, advance, restart, environment } = await startRoundMarket();
const { place, refusal, orderCount } = trader;
const FLAT = { symbol: 'FLAT' };

/** On a Postgres server, every other request goes to a second Candor. */
async function atOnce(count: number, terms: Record<string, unknown>) {
  const second = POSTGRES_URL ? await startCandor(new Settings(environment())) : null;
  onTestFinished(() => second?.stop());
  const other = traderOf(apiOf(second ?? server));
  return Promise.all(
    Array.from({ length: count }, (_, index) => (index % 2 ? other : trader).request(terms)),
  );
}

test('20 identical requests at once make one order, and the key takes no other terms', async () => {
  const terms = { ...FLAT, quantity: '3', idempotencyKey: 'double-click' };
  const results = await atOnce(20, terms);
  const { id } = await trader.request({ ...terms, symbol: 'flat', quantity: '3.0' });
  expect(results.map((result) => result.id ?? result.message)).toEqual(Array(20).fill(id));
  expect(await refusal({ ...terms, quantity: '4' })).toContain(
    'already belongs to an order with other terms',
  );
  await advance('WEEK');
  expect(await trader.request(terms)).toMatchObject({ id, status: 'FILLED' });
  expect(await orderCount()).toBe(1);
  expect(await trader.account('positions { quantity }')).toEqual({
    positions: [{ quantity: '3' }],
  });
});

test('of ten concurrent 9,000 USD buys exactly five pass', async () => {
  const results = await atOnce(10, { ...FLAT, notional: '9000' });
  expect(results.flatMap(({ message }) => message ?? [])).toEqual(
    Array(5).fill(
      "Daily cap: today's buys and open ones come to 45,000.00 USD, this one is 9,000.00 USD, and a day's may be at most 50,000.00 USD.",
    ),
  );
  expect(await orderCount()).toBe(5);

  await advance('DAY');
  expect(await refusal({ ...FLAT, notional: '9000' })).toMatch(/^Daily cap/);
  await trader.cancel(results.find(({ id }) => id)?.id ?? '');
  expect(await trader.request({ ...FLAT, notional: '9000' })).toMatchObject({ status: 'ACCEPTED' });
});

test('the order cap holds to the cent, counts a limit buy at its limit, and does not block a sale', async () => {
  expect(await refusal({ ...FLAT, notional: '10000.01' })).toBe(
    'Order cap: this buy is 10,000.01 USD, and one may be at most 10,000.00 USD.',
  );
  expect(await refusal({ ...FLAT, quantity: '100', type: 'LIMIT', limitPrice: '101' })).toMatch(
    /^Order cap: this buy is 10,100.00/,
  );
  for (let buy = 0; buy < 5; buy += 1) await place({ ...FLAT, quantity: '100' });
  await advance('WEEK');
  await restart({ ORDER_MAX_DAILY_USD: '100' });
  await place({ ...FLAT, side: 'SELL', notional: '50000' });
  await advance('WEEK');
  expect(await trader.account('cash { amount } positions { symbol }')).toEqual({
    cash: { amount: '100000' },
    positions: [],
  });
});

test('open buys hold their cash, and a gap that would need margin rejects the order', async () => {
  await restart({ ORDER_MAX_USD: '1000000', ORDER_MAX_DAILY_USD: '1000000' });
  const id = await place({ symbol: 'GAP', quantity: '950' });
  expect(await refusal({ ...FLAT, notional: '5000.01' })).toBe(
    'Not enough cash: this buy is 5,000.01 USD, and cash is 100,000.00 USD, of which open buys hold 95,000.00 USD. Candor uses no margin.',
  );
  await advance('WEEK');
  expect(await trader.order(id)).toMatchObject({
    status: 'REJECTED',
    reason:
      'At 110.00 USD it would have cost 104,500.00 USD, which is 4,500.00 USD more than the cash.',
  });
  expect(await trader.account('cash { amount }')).toEqual({ cash: { amount: '100000' } });
});

test('nothing can be sold short: not with no position, before a buy fills, or by sells at once', async () => {
  const sell = { ...FLAT, side: 'SELL', quantity: '4' };
  expect(await refusal(sell)).toBe('No short selling: this sells 4 FLAT, and you hold 0.');
  await place({ ...FLAT, quantity: '10' });
  expect(await refusal(sell)).toContain('A buy is open: FLAT has 1 open buy order.');
  await advance('WEEK');
  expect((await atOnce(6, sell)).flatMap(({ message }) => message ?? [])).toEqual(
    Array(4).fill(
      'No short selling: this sells 4 FLAT, and you hold 10, of which open sells and stops hold 8. Cancel one of those first.',
    ),
  );
});

test("a user's switch, or the setting, halts new orders and leaves cancelling possible", async () => {
  const halt = (halted: boolean) =>
    api.query(`mutation { ordersHalt(input: { halted: ${halted} }) { halted bySetting } }`);
  const terms = { ...FLAT, quantity: '1' };
  const id = await place(terms);
  await halt(true);
  expect(await refusal(terms)).toMatch(/^Orders are halted: your switch/);
  expect(await trader.cancel(id)).toMatchObject({ status: 'CANCELLED' });
  await traderOf(apiOf(server, 'demo')).place(terms);
  await halt(false);
  await place(terms);

  await restart({ ORDERS_HALTED: 'true' });
  expect(await halt(false)).toEqual({ halted: true, bySetting: true });
  expect(await refusal(terms)).toBe('Orders are halted: ORDERS_HALTED is set on this server.');
});

test('a bad order gets its cause, and stores nothing', async () => {
  const cases: [Record<string, unknown>, string, string][] = [
    [
      { symbol: 'GONE' },
      'RefusedError',
      'the latest price of GONE is from 2024-02-28, and the last session was 2024-03-01',
    ],
    [{ symbol: '^GSPC' }, 'RefusedError', '^GSPC is an index'],
    [{ quantity: '0.001' }, 'RefusedError', 'this one is 0.10 USD, and the least is 1.00 USD'],
    [{ symbol: 'NOPE' }, 'NotFoundError', 'No source knows the symbol NOPE'],
    [{ decisionId: 'nonsense' }, 'NotFoundError', 'no stored decision'],
    [{ quantity: '-1' }, 'InvalidInputError', 'above 0'],
    [{ quantity: '1.0000000001' }, 'InvalidInputError', 'at most 9 decimals'],
    [{ notional: '100' }, 'InvalidInputError', 'exactly one'],
    [{ type: 'LIMIT' }, 'InvalidInputError', 'needs a limit price'],
    [{ stopPrice: '90' }, 'InvalidInputError', 'no other type takes one'],
    [{ protectiveStop: true }, 'InvalidInputError', 'follows a decision'],
    [{ idempotencyKey: ' ' }, 'InvalidInputError', 'idempotency key'],
  ];
  for (const [terms, type, cause] of cases) {
    expect(await trader.request({ ...FLAT, quantity: '1', ...terms })).toEqual({
      __typename: type,
      message: expect.stringContaining(cause),
    });
  }
  expect(await orderCount()).toBe(0);
});

test('a preview gives every refusal and the account before and after, and stores nothing', async () => {
  const effect = 'cash { amount } positionQuantity exposure';
  expect(
    await trader.preview(
      { ...FLAT, quantity: '600' },
      `marketOpen refusals { rule } before { ${effect} } after { ${effect} }`,
    ),
  ).toEqual({
    marketOpen: false,
    refusals: [{ rule: 'MAX_ORDER' }, { rule: 'MAX_DAILY_BUYS' }],
    before: { cash: { amount: '100000' }, positionQuantity: '0', exposure: 0 },
    after: { cash: { amount: '40000' }, positionQuantity: '600', exposure: 0.6 },
  });
  expect(await orderCount()).toBe(0);
});

test("a trader's orders, keys and account are theirs alone", async () => {
  const other = traderOf(apiOf(server, 'demo'));
  const terms = { ...FLAT, quantity: '1', idempotencyKey: 'the same' };
  const id = await place(terms);
  expect(await other.order(id)).toBeNull();
  expect(await other.cancel(id)).toMatchObject({ __typename: 'NotFoundError' });
  expect(await other.orderCount()).toBe(0);
  expect(await other.account('availableCash { amount }')).toEqual({
    availableCash: { amount: '100000' },
  });
  expect(await other.place(terms)).not.toBe(id);
});
