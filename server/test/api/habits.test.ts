import { expect, test } from 'vitest';
import { z } from 'zod';
import type { Api } from '../support/api.ts';
import { startDesk } from '../support/desk-fixture.ts';

const { api, demo, server } = await startDesk('RULES');

const behaviorOf = async (who: Api, fields: string) =>
  z
    .object({ behavior: z.unknown() })
    .parse(await who.query(`{ viewer { behavior { ${fields} } } }`)).behavior;
const HABITS =
  'realizedPnl { amount } habits { kind verdict count cost { amount } trades(first: 1) { totalCount } }';

test('the rules find the demo trader’s three habits, ranked by cost, and no fourth', async () => {
  expect(await behaviorOf(demo, HABITS)).toMatchObject({
    habits: [
      { kind: 'PANIC_SELL', verdict: 'STANDS_OUT' },
      { kind: 'REVENGE_TRADE', verdict: 'STANDS_OUT' },
      { kind: 'FOMO_BUY', verdict: 'STANDS_OUT' },
      { kind: 'DISPOSITION', verdict: 'ORDINARY' },
    ],
  });
  expect(await behaviorOf(demo, 'measures { value }')).toEqual({
    measures: Array.from({ length: 12 }, () => ({ value: expect.any(Number) })),
  });
});

test('results by hour, weekday and day each add up to the whole', async () => {
  const rows = z.array(z.object({ pnl: z.tuple([z.object({ amount: z.coerce.number() })]) }));
  const { realizedPnl, ...groups } = z
    .object({
      realizedPnl: rows.element.shape.pnl,
      resultsByHour: rows,
      resultsByWeekday: rows,
      resultsByDay: rows,
    })
    .parse(
      await behaviorOf(
        demo,
        'realizedPnl { amount } resultsByHour { pnl { amount } } resultsByWeekday { pnl { amount } } resultsByDay { pnl { amount } }',
      ),
    );
  for (const group of Object.values(groups))
    expect(group.reduce((sum, { pnl }) => sum + pnl[0].amount, 0)).toBeCloseTo(
      realizedPnl[0].amount,
      6,
    );
});

test('importing the sample file gives the demo trader’s profile', async () => {
  const { name, text } = z
    .object({ name: z.string(), text: z.string() })
    .parse(await api.query('{ sampleTradesFile { name text } }'));
  const query =
    'mutation ($input: TradesImportInput!) { tradesImport(input: $input) { __typename } }';
  const body = new FormData();
  body.set(
    'operations',
    JSON.stringify({ query, variables: { input: { file: null, timeZone: 'Asia/Tokyo' } } }),
  );
  body.set('map', JSON.stringify({ 0: ['variables.input.file'] }));
  body.set('0', new File([text], name));
  const headers = { 'Candor-Profile': 'owner' };
  const response = await fetch(`${server.url}/graphql`, { method: 'POST', headers, body });
  expect(await response.json()).toEqual({ data: { tradesImport: { __typename: 'TradeImport' } } });
  await expect.poll(() => behaviorOf(api, HABITS)).toEqual(await behaviorOf(demo, HABITS));
});
