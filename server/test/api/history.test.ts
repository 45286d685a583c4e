import { expect, test } from 'vitest';
import { z } from 'zod';
import { FOLDER_END, startDesk } from '../support/desk-fixture.ts';
import { FOLDER_STORY } from '../support/market-folder.ts';

const { server, folder, model, api, demo } = await startDesk('MODEL', {
  LLM_PRICES: 'test-model=1/2',
});

const pageSchema = z.object({
  totalCount: z.number(),
  pageInfo: z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullable() }),
  nodes: z.array(
    z.object({
      id: z.string(),
      symbols: z.array(z.string()),
      usage: z.object({ cost: z.object({ amount: z.string() }).nullable() }),
    }),
  ),
});
const PAGE =
  'totalCount pageInfo { hasNextPage endCursor } nodes { id symbols usage { cost { amount } } }';
const pageOf = async (args: string, after: string | null = null, client = api) =>
  pageSchema.parse(
    await client.query(`query ($after: String) { runs(after: $after, ${args}) { ${PAGE} } }`, {
      after,
    }),
  );
const idsOf = async (args: string) => (await pageOf(args)).nodes.map(({ id }) => id);

async function walk(args: string) {
  let page = await pageOf(args, null, demo);
  const runs = [...page.nodes];
  while (page.pageInfo.hasNextPage) {
    page = await pageOf(args, page.pageInfo.endCursor, demo);
    runs.push(...page.nodes);
  }
  return runs;
}

test('a search and each filter narrow the history, which is private', async () => {
  const move = await api.finish('explain', {
    symbol: 'QUIL',
    date: FOLDER_STORY.splitDay,
    personas: ['burry'],
  });
  model.respond = ({ agent }) => (agent === 'manager' ? { fields: { action: 'HOLD' } } : {});
  const held = await api.finish('analyze', { symbols: ['ZETA'], depth: 'FAST', asOf: FOLDER_END });
  model.respond = () => ({ status: 402 });
  const failed = await api.finish('analyze', { symbols: ['ZETA', 'QUIL'], asOf: FOLDER_END });

  const expected = {
    'search: " qui "': [failed, move],
    'search: "ROBOTICS"': [failed, held],
    'search: "%"': [],
    [`search: "o'\\u0000"`]: [],
    'kind: EXPLAIN': [move],
    'status: FAILED': [failed],
    'finalAction: HOLD': [held],
    'finalAction: BUY': [],
    'depth: PRO': [failed],
    'engine: RULES': [],
    'engine: MODEL, search: "zeta", status: COMPLETED': [held],
    'direction: ASC': [move, held, failed],
  };
  for (const [args, ids] of Object.entries(expected))
    expect({ args, ids: await idsOf(args) }).toEqual({ args, ids });
  expect(await pageOf('search: "zeta", first: 1')).toMatchObject({ totalCount: 2 });
  expect(await pageOf('search: "zeta"', null, demo)).toMatchObject({ totalCount: 0 });
  expect(await api.read(move, 'personas')).toEqual({ personas: ['burry'] });
});

test('a cursor of another order and an endless search are refused', async () => {
  const { endCursor } = (await pageOf('sort: SYMBOL, first: 1')).pageInfo;
  await expect(pageOf('sort: COST', endCursor)).rejects.toThrow(/same order/);
  await expect(pageOf('first: 1', 'nonsense')).rejects.toThrow(/endCursor/);
  await expect(pageOf(`search: "${'a'.repeat(201)}"`)).rejects.toThrow(/at most 200/);
});

test('every order pages through many equal runs once each, past a deleted cursor', async () => {
  const { prisma } = server.desk;
  const { id: ownerId } = await prisma.user.findFirstOrThrow({ where: { profile: 'DEMO' } });
  const now = new Date();
  const terms = {
    kind: 'ANALYZE',
    status: 'COMPLETED',
    engine: 'MODEL',
    depth: 'FAST',
    outlook: 'WEEK',
  } as const;
  const rows = await prisma.run.createManyAndReturn({
    data: Array.from({ length: 250 }, (_, index) => ({
      ...terms,
      ownerId,
      symbols: [`S${index % 7}`],
      asOf: now,
      finishedAt: now,
      practice: false,
    })),
  });
  const call = {
    node: 'manager',
    agent: 'manager',
    role: 'manager',
    model: 'm',
    source: 'MODEL',
    charge: 0,
  } as const;
  const texts = { promptHash: '', systemPrompt: '', userPrompt: '', reply: '' };
  const COSTS = ['10', '9', '0.0004', null];
  await prisma.modelCall.createMany({
    data: rows.map(({ id }, index) => ({
      ...call,
      ...texts,
      ownerId,
      runId: id,
      cost: COSTS[index % COSTS.length],
    })),
  });

  const cost = (run: z.infer<typeof pageSchema>['nodes'][number]) => run.usage.cost?.amount ?? null;
  for (const [direction, order] of [
    ['DESC', COSTS],
    ['ASC', ['0.0004', '9', '10', null]],
  ] as const) {
    const runs = await walk(`first: 60, sort: COST, direction: ${direction}`);
    expect(runs.map(({ id }) => id).toSorted()).toEqual(
      rows.map(({ id }) => `Run_${id}`).toSorted(),
    );
    expect(runs.map(cost).filter((one, index, all) => one !== all[index - 1])).toEqual(order);
  }

  const BY_SYMBOL = 'first: 60, sort: SYMBOL, direction: ASC';
  const runs = await walk(BY_SYMBOL);
  const symbols = runs.flatMap((run) => run.symbols);
  expect(symbols).toEqual(rows.flatMap((row) => row.symbols).toSorted());
  const first = await pageOf(BY_SYMBOL, null, demo);
  await demo.query('mutation ($id: ID!) { runDelete(input: { id: $id }) { __typename } }', {
    id: first.nodes.at(-1)?.id,
  });
  expect(await pageOf(BY_SYMBOL, first.pageInfo.endCursor, demo)).toMatchObject({
    totalCount: 249,
    nodes: runs.slice(60, 120),
  });
});

test.each([false, true])(
  'a decision exports with outside text as text (incognito: %s)',
  async (incognito) => {
    const title = 'Zetaline wins a contract ![x](logo.png) <img src=x> | https://example.test';
    await folder.write(
      'news/ZETA.jsonl',
      JSON.stringify({ published_at: '2024-06-26T12:00:00Z', title }),
    );
    const thesis = 'Support is at $98,765. See [this](page).';
    model.respond = ({ agent }) => ({
      fields: agent === 'manager' ? { thesis } : { summary: 'It may reach $87,654.' },
    });
    const id = await api.finish('analyze', {
      symbols: ['ZETA'],
      depth: 'FAST',
      asOf: FOLDER_END,
      incognito,
    });
    const decisionSchema = z.looseObject({ markdown: z.string(), json: z.string() });
    const fields =
      'markdown: export(format: MARKDOWN) json: export(format: JSON) finalAction price { amount currency } unsupportedClaims { field text } facts { key source asOf }';
    const {
      decisions: [{ markdown, json, ...served }],
    } = z
      .object({ decisions: z.tuple([decisionSchema]) })
      .parse(await api.read(id, `decisions { ${fields} }`));

    expect(markdown).toContain(
      String.raw`Support is at \$98,765 (unsupported). See \[this\](page).`,
    );
    expect(markdown).toContain(String.raw`It may reach \$87,654 (unsupported).`);
    expect(markdown).toContain(
      'contract !\\[x\\](logo.png) \\<img src=x\\> \\| `https://example.test`',
    );
    expect(markdown).toMatch(
      /\*\*Replay\.[^]*Not recorded: .*bull, bear, judge\.[^]*## Sources[^]*cost [\d.]+ USD/,
    );
    expect(JSON.parse(json)).toMatchObject({
      formatVersion: 1,
      replay: true,
      incognito,
      thesis,
      ...served,
    });
    expect(json).not.toMatch(/ownerId|runId|decisionId/);
  },
);
