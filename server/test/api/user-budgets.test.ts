import { expect, test } from 'vitest';
import { z } from 'zod';
import { Budgets } from '../../src/services/cost/budget.ts';
import { readChargesSince } from '../../src/db/cost/call-rows.ts';
import type { Api } from '../support/api.ts';
import { FOLDER_END as asOf, startDesk } from '../support/desk-fixture.ts';
import { FOLDER_STORY } from '../support/market-folder.ts';
import { mutate } from '../support/mutate.ts';
import { scannerOf } from '../support/scans.ts';

// Input is free and a reply is far longer than its estimate, so each call costs 0.10 USD.
const usage = { prompt_tokens: 1000, completion_tokens: 100_000, total_tokens: 101_000 };
const { api, demo, model, server } = await startDesk('MODEL', {
  LLM_PRICES: 'test-model=0/1',
  BUDGET_USER_DAY_USD: '0.3',
});

const amount = z.object({ amount: z.string() }).transform((money) => money.amount);
const dayOf = async (user: Api) =>
  z
    .object({ spentToday: amount, leftToday: amount })
    .parse(await user.query('{ budget { spentToday { amount } leftToday { amount } } }'));
const set = (name: string, value: string) =>
  mutate(api, 'settingsUpdate', `changes: [{ name: "${name}", value: "${value}" }]`);

/** What its steps said, as one text. */
async function analyze(user: Api, input = {}): Promise<string> {
  model.respond = () => ({ usage });
  const id = await user.finish('analyze', { symbols: ['ZETA'], asOf, depth: 'FAST', ...input });
  return JSON.stringify(await user.read(id, 'status steps { message }'));
}

test("one who has spent their day is refused, in every process, and another's day is whole", async () => {
  expect(await analyze(demo)).toContain('COMPLETED');
  expect(await analyze(demo, { incognito: true })).toMatch(
    /Your daily budget of 0.30 USD .* BUDGET_USER_DAY_USD/,
  );
  expect(model.requests).toHaveLength(3);
  expect([await dayOf(demo), await dayOf(api)]).toEqual([
    { spentToday: '0.3', leftToday: '0' },
    { spentToday: '0', leftToday: '0.3' },
  ]);
  const { prisma, settings } = server.desk;
  const elsewhere = new Budgets(settings, (since, payer) => readChargesSince(prisma, since, payer));
  const { id } = await prisma.user.findUniqueOrThrow({ where: { profile: 'DEMO' } });
  expect(String(await elsewhere.leftToday(id))).toBe('0');
});

test("a scan spends the newsroom's day, also to coach a follower", async () => {
  model.respond = () => ({ usage });
  await set('BUDGET_NEWSROOM_DAY_USD', '5');
  await mutate(demo, 'watchlistAdd', 'symbol: "ZETA"');
  await scannerOf(api).finish({ symbols: ['ZETA'], date: FOLDER_STORY.earningsDay });
  expect(model.requests.map(({ agent }) => agent)).toContain('coach');
  expect([await dayOf(demo), await dayOf(api)]).toMatchObject([
    { spentToday: '0.3' },
    { spentToday: '0' },
  ]);

  await set('BUDGET_NEWSROOM_DAY_USD', '0.1');
  const scan = await scannerOf(api).finish({ symbols: ['ZETA'], date: FOLDER_STORY.marketDay });
  expect(JSON.stringify(await scannerOf(api).read(scan, 'runs { steps { message } }'))).toContain(
    "The newsroom's daily budget of 0.10 USD",
  );
});

test("the server's total still caps everyone, and an incognito run counts for its starter", async () => {
  await set('BUDGET_DAY_USD', '0.3');
  expect(await analyze(api)).toMatch(/Today's budget of 0.30 USD .* BUDGET_DAY_USD/);
  await set('BUDGET_DAY_USD', '50');
  expect(await analyze(api, { incognito: true })).toContain('COMPLETED');
  expect(await dayOf(api)).toEqual({ spentToday: '0.3', leftToday: '0' });
});

test('only the owner sees totals by user', async () => {
  const totals = (month = 'null') =>
    `{ usageByUser(month: ${month}) { user { name } usage { cost { amount } } } }`;
  expect(await api.query(totals())).toMatchObject([
    { user: { name: 'Demo trader' }, usage: { cost: { amount: '0.4' } } },
    { user: { name: 'Newsroom' } },
  ]);
  expect(await api.query(totals('"2020-01"'))).toEqual([]);
  await expect(api.query(totals('"January"'))).rejects.toThrow('INVALID_INPUT');
  await expect(demo.query(totals())).rejects.toThrow('FORBIDDEN');
});
