import { expect, test } from 'vitest';
import { z } from 'zod';
import { sampleTrades } from '../../src/adapters/demo/sample-trades.ts';
import { apiOf } from '../support/api.ts';
import { startDesk } from '../support/desk-fixture.ts';

const { api, demo, server } = await startDesk('RULES');

const SAMPLE_COUNT = sampleTrades().length;
const withId = z.looseObject({ id: z.string() });
const pageSchema = z.object({
  nodes: z.array(withId),
  totalCount: z.number(),
  pageInfo: z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullable() }),
});
const page = async (field: string, args = 'first: 100', fields = 'id') =>
  pageSchema.parse(
    await demo.query(
      `{ ${field}(${args}) { nodes { ${fields} } totalCount pageInfo { hasNextPage endCursor } } }`,
    ),
  );
const NODE = 'query ($id: ID!) { node(id: $id) { id } }';

test('the owner starts with no trades, and the demo trader with the sample', async () => {
  const behavior =
    '{ viewer { profile behavior { tradeCount winRate realizedPnl { currency } } } }';
  expect(await api.query(behavior)).toEqual({
    profile: 'OWNER',
    behavior: { tradeCount: 0, winRate: null, realizedPnl: [] },
  });
  expect(await demo.query(behavior)).toEqual({
    profile: 'DEMO',
    behavior: {
      tradeCount: SAMPLE_COUNT,
      winRate: expect.any(Number),
      realizedPnl: [{ currency: 'USD' }],
    },
  });
  const { nodes } = await page('trades', 'first: 100', 'id symbol emotionalTag');
  expect(new Set(nodes.map((trade) => trade.emotionalTag))).toEqual(
    new Set(['REVENGE_TRADE', 'PANIC_SELL', 'FOMO_BUY', 'DISCIPLINED', null]),
  );
  expect(nodes.filter((trade) => String(trade.symbol).endsWith('.DEMO'))).toHaveLength(100);
});

test('three drafts on a demo symbol are seeded, once', async () => {
  await server.restart();
  expect(
    await api.query('{ drafts { nodes { engine move { instrument { simulated } } } } }'),
  ).toEqual({
    nodes: Array.from({ length: 3 }, () => ({
      engine: 'RULES',
      move: { instrument: { simulated: true } },
    })),
  });
  expect((await page('trades')).totalCount).toBe(SAMPLE_COUNT);
});

test("a trader's runs, decisions, trades and behaviour are theirs alone", async () => {
  const runId = await demo.finish('analyze', { symbols: ['ACME.DEMO'], depth: 'FAST' });
  for (const field of ['runs', 'decisions', 'trades']) {
    const id = (await page(field)).nodes[0]?.id;
    expect(await demo.query(NODE, { id })).toEqual({ id });
    expect(await api.query(NODE, { id })).toBeNull();
    expect(await api.query(`{ ${field} { totalCount nodes { id } } }`)).toEqual({
      totalCount: 0,
      nodes: [],
    });
  }
  expect(await api.read(runId, 'id')).toBeNull();
  expect(await api.cancel(runId)).toMatchObject({ __typename: 'NotFoundError' });
  const { id } = withId.parse(await demo.query('{ viewer { id } }'));
  expect(
    await api.query('query ($id: ID!) { node(id: $id) { ... on User { behavior { winRate } } } }', {
      id,
    }),
  ).toEqual({ behavior: null });
});

test('moves and drafts are shared', async () => {
  for (const field of ['moves', 'drafts']) {
    const id = (await page(field)).nodes[0]?.id;
    expect(await api.query(NODE, { id })).toEqual({ id });
  }
});

test.each(['', 'nonsense', 'Run_', 'Run_\u0000', 'constructor_1'])(
  'the id %j finds nothing',
  async (id) => {
    expect(await api.query(NODE, { id })).toBeNull();
    expect(await api.read(id, 'id')).toBeNull();
  },
);

test('an unknown profile is refused, and does not act as the owner', async () => {
  await expect(apiOf(server, 'someone').query('{ viewer { name } }')).rejects.toThrow(
    /must be owner or demo/,
  );
});

test.each(['trades', 'drafts', 'runs', 'decisions'])(
  'pages of %s join up with no gap or repeat',
  async (field) => {
    if ((await page(field)).totalCount <= 2)
      for (const symbol of ['ACME.DEMO', 'ZETA', 'QUIL'])
        await demo.finish('analyze', { symbols: [symbol], depth: 'FAST' });
    const only = field === 'trades' ? 'symbol: "ACME.DEMO"' : '';
    const whole = await page(field, `first: 100 ${only}`);
    const seen: unknown[] = [];
    for (let after: string | null = null, more = true; more;) {
      const { nodes, pageInfo } = await page(
        field,
        `first: 2, after: ${JSON.stringify(after)} ${only}`,
      );
      seen.push(...nodes);
      [after, more] = [pageInfo.endCursor, pageInfo.hasNextPage];
    }
    expect(seen).toEqual(whole.nodes);
    expect(seen).toHaveLength(whole.totalCount);
    expect(whole.totalCount).toBeGreaterThan(2);
  },
);

test('lists are newest first, and refuse a page that cannot be', async () => {
  const days = (await page('trades', 'first: 100', 'id tradeDate')).nodes.map((trade) =>
    String(trade.tradeDate),
  );
  expect(days).toEqual(days.toSorted().toReversed());
  expect((await page('runs', 'first: 1', 'id symbols')).nodes).toMatchObject([
    { symbols: ['QUIL'] },
  ]);
  await expect(page('runs', 'first: -1')).rejects.toThrow(/cannot be negative/);
  await expect(page('runs', 'after: "page 2"')).rejects.toThrow(/endCursor/);
});
