import { afterAll, expect, test } from 'vitest';
import { z } from 'zod';
import { apiOf } from '../support/api.ts';
import { startModelServer } from '../support/model-server.ts';
import { startRoundMarket } from '../support/round-market.ts';
import { traderOf } from '../support/trader.ts';

const model = await startModelServer();
afterAll(() => model.close());
const { server, api, trader, advance, restart } = await startRoundMarket({
  LLM_BASE_URL: model.baseUrl,
  LLM_MODEL: 'test-model',
});

const money = z.object({ amount: z.string() }).nullable();
const runSchema = z.object({
  decisions: z.tuple([
    z.object({
      id: z.string(),
      orderOffer: z.object({
        side: z.string().nullable(),
        note: z.string().nullable(),
        notional: money,
        stopPrice: money,
      }),
    }),
  ]),
});

async function decideToBuy(symbol: string, input = {}) {
  model.respond = ({ agent }) =>
    agent === 'manager' ? { fields: { action: 'BUY', confidence: 0.7, size: 0.03 } } : {};
  const runId = await api.finish('analyze', { symbols: [symbol], depth: 'FAST', ...input });
  const {
    decisions: [{ id, orderOffer }],
  } = runSchema.parse(
    await api.read(
      runId,
      'decisions { id orderOffer { side note notional { amount } stopPrice { amount } } }',
    ),
  );
  return { runId, offer: orderOffer, terms: { symbol, decisionId: id, notional: '3000' } };
}

test('a decision is ordered once, its fill leads back to it, and its run stays as evidence', async () => {
  const { runId, offer, terms } = await decideToBuy('FLAT');
  expect(offer).toMatchObject({ side: 'BUY', notional: { amount: '3000' } });
  expect(await trader.refusal({ ...terms, symbol: 'GAP' })).toBe(
    'Not what was decided: the decision is BUY FLAT, and this order is BUY GAP.',
  );
  expect(await traderOf(apiOf(server, 'demo')).request(terms)).toMatchObject({
    __typename: 'NotFoundError',
  });

  await trader.cancel(await trader.place(terms));
  const results = await Promise.all([trader.request(terms), trader.request(terms)]);
  expect(results.flatMap(({ message }) => message ?? [])).toEqual([
    'Already ordered: this decision has an order that is open or has filled.',
  ]);
  await advance('WEEK');
  expect(
    await api.read(
      runId,
      'decisions { orderOffer { side } orders { status trades { decision { id } } } }',
    ),
  ).toEqual({
    decisions: [
      {
        orderOffer: { side: null },
        orders: [
          { status: 'CANCELLED', trades: [] },
          { status: 'FILLED', trades: [{ decision: { id: terms.decisionId } }] },
        ],
      },
    ],
  });
  expect(
    await api.query(`mutation { runDelete(input: { id: "${runId}" }) { __typename } }`),
  ).toEqual({
    __typename: 'RefusedError',
  });
});

test('a replay, an old decision and one whose price has run away are each refused with the figures', async () => {
  const replay = await decideToBuy('FLAT', { asOf: '2024-02-15T22:00:00Z' });
  expect(replay.offer.side).toBeNull();
  expect(await trader.refusal(replay.terms)).toMatch(
    /^Decision is a replay: it is about 2024-02-15/,
  );

  const { terms } = await decideToBuy('GAP');
  await advance('DAY', 2);
  expect(await trader.refusal(terms)).toMatch(
    /^Decision too old: it is 48(\.1)? hours old, and the most is 24\./,
  );
  await restart({ ORDER_DECISION_MAX_AGE_HOURS: '100' });
  await advance('DAY');
  expect(await trader.refusal(terms)).toMatch(
    /^The price has run away: the decision saw 100.00 USD and it is now 112.00 USD, a move of \+12/,
  );
  expect(await trader.orderCount()).toBe(0);
});

test('a protective stop follows the fill, and sells when its level breaks within the same step', async () => {
  await advance('DAY', 3);
  const { offer, terms } = await decideToBuy('GAP');
  const level = Number(offer.stopPrice?.amount);
  expect(level).toBeGreaterThan(98);
  expect(level).toBeLessThan(112);
  const id = await trader.place({ ...terms, notional: '2700', protectiveStop: true });
  expect(await trader.order(id, 'protectiveStop { id }')).toEqual({ protectiveStop: null });
  await advance('MONTH');
  expect(
    await trader.order(
      id,
      'filledQuantity protectiveStop { status filledQuantity stopPrice { amount } trades { tradeDate } }',
    ),
  ).toEqual({
    filledQuantity: '25',
    protectiveStop: {
      status: 'FILLED',
      filledQuantity: '25',
      stopPrice: offer.stopPrice,
      trades: [{ tradeDate: '2024-03-05' }],
    },
  });
  expect(await trader.account('positions { symbol }')).toEqual({ positions: [] });
});
