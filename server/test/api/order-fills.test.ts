import { expect, test } from 'vitest';
import { z } from 'zod';
import { collect } from '../support/api.ts';
import { startRoundMarket } from '../support/round-market.ts';

const { api, trader, advance, restart } = await startRoundMarket();
const { place, order, account } = trader;
const amount = (figure: string) => ({ amount: figure });
const filledAt = (price: string, tradeDate: string) => ({
  status: 'FILLED',
  trades: [{ price: amount(price), tradeDate }],
});

test('an order after a close of 100 waits out the weekend and a restart, and fills at the open of 110', async () => {
  const after = z.string().parse(await api.query('{ feedCursor }'));
  const id = await place({ symbol: 'gap', quantity: '10.5' });
  await advance('DAY', 2);
  await restart();
  expect(await order(id)).toMatchObject({ status: 'ACCEPTED', trades: [] });
  expect(await account('cash { amount } availableCash { amount }')).toEqual({
    cash: amount('100000'),
    availableCash: amount('98950'),
  });

  await advance('DAY');
  expect(await order(id)).toMatchObject(filledAt('110', '2024-03-04'));
  expect(
    await account(
      'cash { amount } equity { amount } positions { symbol quantity cost { amount } pnl { amount } }',
    ),
  ).toEqual({
    cash: amount('98845'),
    equity: amount('100021'),
    positions: [{ symbol: 'GAP', quantity: '10.5', cost: amount('1155'), pnl: amount('21') }],
  });

  await advance('DAY');
  let steps = 0;
  const eventSchema = z.object({ topic: z.string(), trade: z.unknown() });
  const events = await collect(
    api.subscribe(
      'subscription ($after: String) { feed(after: $after) { topic trade { quantity order { id } } } }',
      { after },
    ),
    (event) => eventSchema.parse(event).topic === 'CLOCK' && (steps += 1) === 4,
  );
  expect(events.map((event) => eventSchema.parse(event).trade).filter(Boolean)).toEqual([
    { quantity: '10.5', order: { id } },
  ]);
});

test('limits and stops fill at their level, or at the open after a gap, even within one long step', async () => {
  const lasting = { symbol: 'GAP', timeInForce: 'UNTIL_CANCELLED', quantity: '1' };
  const byAmount = await place({ symbol: 'GAP', notional: '1000' });
  const forToday = await place({ symbol: 'GAP', quantity: '1', type: 'LIMIT', limitPrice: '99' });
  const touched = await place({ ...lasting, type: 'LIMIT', limitPrice: '99' });
  const gapped = await place({ ...lasting, type: 'LIMIT', limitPrice: '90' });
  const never = await place({ ...lasting, type: 'LIMIT', limitPrice: '50' });
  const breakout = await place({ ...lasting, type: 'STOP', stopPrice: '113' });
  await advance('MONTH');
  expect(await order(byAmount)).toMatchObject({
    filledQuantity: '9.09090909',
    filledValue: amount('1000'),
  });
  expect(await order(forToday)).toMatchObject({ status: 'EXPIRED', trades: [] });
  expect(await order(touched)).toMatchObject(filledAt('99', '2024-03-05'));
  expect(await order(gapped)).toMatchObject(filledAt('80', '2024-03-06'));
  expect(await order(breakout)).toMatchObject(filledAt('113', '2024-03-04'));

  expect(await trader.cancel(never)).toMatchObject({ status: 'CANCELLED' });
  expect(await trader.cancel(never)).toMatchObject({ status: 'CANCELLED' });
  expect(await trader.cancel(touched)).toEqual({
    __typename: 'RefusedError',
    message: 'That order cannot be cancelled: it has been filled.',
  });
  expect(await account('cash { amount } availableCash { amount }')).toEqual({
    cash: amount('98708'),
    availableCash: amount('98708'),
  });
});

test('a split changes the holding and its open sell, a dividend pays, and the ledger adds up', async () => {
  await place({ symbol: 'SPLT', quantity: '10' });
  await advance('DAY', 3);
  const sell = await place({
    symbol: 'SPLT',
    side: 'SELL',
    quantity: '5',
    type: 'LIMIT',
    limitPrice: '220',
    timeInForce: 'UNTIL_CANCELLED',
  });
  await advance('WEEK');
  expect(await order(sell)).toMatchObject({
    status: 'ACCEPTED',
    quantity: '20',
    limitPrice: amount('55'),
  });
  expect(
    await account(
      'equity { amount } positions { quantity availableQuantity cost { amount } averageCost { amount } }',
    ),
  ).toEqual({
    equity: amount('100000'),
    positions: [
      { quantity: '40', availableQuantity: '20', cost: amount('2000'), averageCost: amount('50') },
    ],
  });

  await advance('MONTH');
  expect(await order(sell)).toMatchObject({
    trades: [{ tradeDate: '2024-03-20', quantity: '20', price: amount('55'), pnl: amount('100') }],
  });
  const line = (kind: string, date: string, shares: string, cash: string, balance: string) => ({
    kind,
    date,
    shares,
    cash: amount(cash),
    balance: amount(balance),
  });
  expect(
    await account('ledger { nodes { kind date shares cash { amount } balance { amount } } }'),
  ).toEqual({
    ledger: {
      nodes: [
        line('SELL', '2024-03-20', '-20', '1100', '99110'),
        line('DIVIDEND', '2024-03-12', '0', '10', '98010'),
        line('SPLIT', '2024-03-07', '30', '0', '98000'),
        line('BUY', '2024-03-04', '10', '-2000', '98000'),
        line('DEPOSIT', '2024-03-01', '0', '100000', '100000'),
      ],
    },
  });
});

test('pence convert at the rate of their day, and a currency with no rate is refused', async () => {
  const terms = { symbol: 'TEA.L', quantity: '100' };
  expect(await trader.preview(terms, 'value { amount } exchangeRate { usd source }')).toEqual({
    value: amount('312.5'),
    exchangeRate: { usd: '1.25', source: expect.stringContaining('GBPUSD=X') },
  });
  const id = await place(terms);
  await advance('WEEK');
  expect(await order(id)).toMatchObject({
    averagePrice: { amount: '2.5', currency: 'GBP' },
    filledValue: amount('312.5'),
  });
  expect(await account('positions { value { amount currency } }')).toEqual({
    positions: [{ value: { amount: '325', currency: 'USD' } }],
  });
  expect(await trader.refusal({ symbol: '7777.T', quantity: '1' })).toBe(
    'No exchange rate: 7777.T trades in JPY, the account is in USD, and no source has a price of JPYUSD=X from the last 5 days.',
  );
});

test('equity is drawn beside the benchmark, day by day', async () => {
  await place({ symbol: 'GAP', quantity: '10' });
  await advance('DAY', 5);
  const point = (date: string, equity: string, benchmark: string) => ({
    date,
    equity: amount(equity),
    benchmark: amount(benchmark),
  });
  expect(
    await account(
      'equityCurve { benchmarkSymbol points { date equity { amount } benchmark { amount } } }',
    ),
  ).toEqual({
    equityCurve: {
      benchmarkSymbol: 'SPY',
      points: [
        point('2024-03-01', '100000', '100000'),
        point('2024-03-04', '100020', '100000'),
        point('2024-03-05', '99880', '102000'),
        point('2024-03-06', '99700', '102000'),
      ],
    },
  });
});

test('demo symbols have their own account, and a confirmed reset touches only the one that it names', async () => {
  await place({ symbol: 'ACME.DEMO', notional: '500' });
  const filled = await place({ symbol: 'FLAT', quantity: '10' });
  await advance('WEEK');
  const open = await place({ symbol: 'FLAT', quantity: '1' });
  const reset = (confirm: boolean) =>
    api.query(`mutation { accountReset(input: { confirm: ${confirm} }) { __typename } }`);
  const fields = 'cash { amount } positions { symbol }';

  expect(await reset(false)).toEqual({ __typename: 'RefusedError' });
  expect(await account(fields)).toEqual({ cash: amount('99000'), positions: [{ symbol: 'FLAT' }] });
  expect(await reset(true)).toEqual({ __typename: 'AccountStatus' });
  await advance('WEEK');
  expect(await account(fields)).toEqual({ cash: amount('100000'), positions: [] });
  expect(await account(fields, true)).toEqual({
    cash: amount('99500'),
    positions: [{ symbol: 'ACME.DEMO' }],
  });
  expect(await order(open)).toMatchObject({
    status: 'CANCELLED',
    reason: 'Its account was reset.',
    trades: [],
  });
  expect(await order(filled)).toMatchObject(filledAt('100', '2024-03-04'));
});
