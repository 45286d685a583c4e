import { expect, test } from 'vitest';
import { z } from 'zod';
import { apiOf } from '../support/api.ts';
import { avenger, roundTrip, storeTrades } from '../support/habit-traders.ts';
import { startRoundMarket } from '../support/round-market.ts';

const { server, api, trader, advance } = await startRoundMarket();
const demo = apiOf(server, 'demo');

const FLAT = { symbol: 'FLAT', quantity: '10' };
const COUNTS = '{ orderWarningCounts { shown heeded overridden open } }';

const coolOff = (minutes: number | null) =>
  api.query(
    `mutation { preferencesUpdate(input: { coolOffMinutes: ${minutes}, timeZone: "UTC" }) { __typename } }`,
  );
const warningsOf = async (terms: Record<string, unknown>) =>
  z
    .object({ warnings: z.array(z.looseObject({ id: z.string() })) })
    .parse(
      await trader.preview(terms, 'warnings { id habit message outcome trades { emotionalTag } }'),
    ).warnings;
const heed = (id: string | undefined, as = api) =>
  as.query(
    `mutation { orderWarningHeed(input: { id: "${id}" }) { __typename ... on OrderWarning { outcome } } }`,
  );

test('a paper loss sets off the cool-off, which stops buys until it ends and never a sell', async () => {
  await coolOff(24 * 60);
  await trader.place({ symbol: 'GAP', quantity: '10' });
  await advance('DAY', 3);
  const stop = { symbol: 'GAP', side: 'SELL', type: 'STOP', timeInForce: 'UNTIL_CANCELLED' };
  await trader.place({ ...stop, quantity: '4', stopPrice: '100' });
  await advance('DAY');

  const message = await trader.refusal(FLAT);
  expect(message).toMatch(
    /^Cool-off: you lost 40.00 USD on GAP at \d\d:\d\d on 2024-03-05, .* 1440 minutes .* ends at \d\d:\d\d on 2024-03-06 \(UTC\).$/,
  );
  expect(await trader.preview(FLAT, 'refusals { rule message }')).toEqual({
    refusals: [{ rule: 'COOL_OFF', message }],
  });
  expect(await trader.orderCount()).toBe(2);
  await trader.place({ ...stop, quantity: '6', stopPrice: '10' });

  await advance('DAY');
  expect(await trader.request(FLAT)).toMatchObject({ status: 'ACCEPTED' });
  await coolOff(null);
});

test('a warning is recorded once, and the order that goes against it is kept with it', async () => {
  await storeTrades(server.desk, avenger());
  expect(await warningsOf(FLAT)).toEqual([]);
  await storeTrades(server.desk, roundTrip('2024-03-01T22:20Z', -40));
  await trader.preview(FLAT, 'marketOpen');
  expect(await warningsOf({ ...FLAT, quantity: '5000' })).toEqual([]);
  expect(await api.query(COUNTS)).toMatchObject({ shown: 0 });

  const typed = await Promise.all(
    ['1', '12', '12.5'].map((quantity) => warningsOf({ ...FLAT, quantity })),
  );
  const [warning] = await warningsOf(FLAT);
  expect(warning).toMatchObject({
    habit: 'REVENGE_TRADE',
    outcome: 'OPEN',
    message: expect.stringMatching(/^Your 15 revenge trades, .* cost you 1,200.00 USD/),
    trades: Array.from({ length: 15 }, () => ({ emotionalTag: 'REVENGE_TRADE' })),
  });
  expect(typed.flat()).toEqual([warning, warning, warning]);
  expect(await api.query(COUNTS)).toEqual({ shown: 1, heeded: 0, overridden: 0, open: 1 });

  expect(await heed(warning?.id, demo)).toEqual({ __typename: 'NotFoundError' });
  expect(await demo.query(`{ node(id: "${warning?.id}") { id } }`)).toBeNull();
  expect(await demo.query(COUNTS)).toMatchObject({ shown: 0 });
  expect(await heed(warning?.id)).toMatchObject({ outcome: 'HEEDED' });

  // A refused order does not override it; a buy of any symbol does.
  expect(await trader.refusal({ ...FLAT, quantity: '5000' })).toContain('Order cap');
  expect(await api.query(COUNTS)).toMatchObject({ heeded: 1 });
  const id = await trader.place({ symbol: 'SPY', quantity: '1' });
  await trader.place(FLAT);
  expect(
    await api.query('{ orderWarnings(outcome: OVERRIDDEN) { nodes { symbol order { id } } } }'),
  ).toEqual({
    nodes: [{ symbol: 'FLAT', order: { id } }],
  });
  expect(await heed(warning?.id)).toEqual({ __typename: 'RefusedError' });
  expect(await api.query(COUNTS)).toEqual({ shown: 1, heeded: 0, overridden: 1, open: 0 });
});

test('an imported loss sets off the cool-off too, and a warning that no order follows was heeded', async () => {
  await storeTrades(server.desk, roundTrip('2024-03-01T22:25Z', -7));
  await coolOff(30);
  expect(await trader.refusal(FLAT)).toContain('you lost 7.00 USD on PAST at 22:25');
  expect(await warningsOf(FLAT)).toEqual([]);

  await coolOff(null);
  expect(await warningsOf(FLAT)).toHaveLength(1);
  await advance('DAY');
  await trader.place({ ...FLAT, quantity: '1' });
  expect(await api.query(COUNTS)).toEqual({ shown: 1, heeded: 1, overridden: 0, open: 0 });
});
