import { afterAll, describe, expect, test } from 'vitest';
import { z } from 'zod';
import { apiOf } from '../support/api.ts';
import { addTrail, BUSY_NOW, ROUNDS } from '../support/busy-desk.ts';
import { startTestServer } from '../support/test-server.ts';
import { HEADER, importerOf } from '../support/trade-files.ts';
import { traderOf } from '../support/trader.ts';

const server = await startTestServer({ CANDOR_NOW: BUSY_NOW });
afterAll(() => server.stop());
const [api, demo] = [apiOf(server), apiOf(server, 'demo')];

const trail = await addTrail(server, api, ROUNDS[0]);
for (const round of ROUNDS.slice(1)) await addTrail(server, api, round);
// Ungraded, and tied in their time.
await api.finish('analyze', { symbols: ['NIMB.DEMO', 'ACME.DEMO', 'FERN.DEMO'], depth: 'FAST' });
await traderOf(api).place({ symbol: 'NIMB.DEMO', type: 'LIMIT', limitPrice: '1', quantity: '3' });
const { prisma } = server.desk;
await prisma.draft.updateMany({
  where: { platform: 'X', move: { symbol: { not: 'KEST.DEMO' } } },
  data: { status: 'APPROVED', approvedAt: new Date(BUSY_NOW) },
});
await prisma.draft.updateMany({
  where: { platform: 'X', status: 'PENDING' },
  data: { status: 'DECLINED' },
});
const move = await prisma.move.findFirstOrThrow({ where: { symbol: 'NIMB.DEMO' } });
const moveId = `Move_${move.id}`;

const pageSchema = z.object({
  nodes: z.array(z.record(z.string(), z.unknown())),
  totalCount: z.number(),
  pageInfo: z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullable() }),
});
type Row = Record<string, unknown>;

const pageOf = async (list: string, args: string, fields = 'id', client = api) =>
  pageSchema.parse(
    await client.query(
      `{ ${list}${args && `(${args})`} { totalCount pageInfo { hasNextPage endCursor } nodes { ${fields} } } }`,
    ),
  );

const rowsOf = async (...asked: Parameters<typeof pageOf>) => (await pageOf(...asked)).nodes;

async function walk(list: string, args: string, fields: string, size = 2): Promise<Row[]> {
  const rows: Row[] = [];
  for (let after: string | null = null; rows.length < 100;) {
    const { nodes, pageInfo } = await pageOf(
      list,
      `${args}, first: ${size}, after: ${JSON.stringify(after)}`,
      fields,
    );
    rows.push(...nodes);
    if (!pageInfo.hasNextPage) break;
    after = pageInfo.endCursor;
  }
  return rows;
}

const at = (row: unknown, path: string): unknown =>
  path
    .split('.')
    .reduce<unknown>(
      (value, name) => (value instanceof Object ? Reflect.get(value, name) : null),
      row,
    ) ?? null;
const number = (row: Row, path: string) => (at(row, path) === null ? null : Number(at(row, path)));
const text = (row: Row, path: string) => z.string().nullable().parse(at(row, path));
const mean = (values: (number | null)[]): unknown => {
  const known = values.filter((value) => value !== null);
  return expect.closeTo(known.reduce((sum, value) => sum + value, 0) / known.length, 10);
};

const BETS: Record<string, number> = { BUY: 1, BULLISH: 1, SELL: -1, BEARISH: -1 };
const earned = (row: Row, opinion = text(row, 'managerAction')) => {
  const alpha = number(row, 'grade.alpha');
  return alpha === null ? null : alpha * (BETS[opinion ?? ''] ?? 0);
};

interface List {
  fields: string;
  /** What each sort goes by, as the API shows it. */
  sorts: Record<string, (row: Row) => number | string | null>;
  filters: Record<string, (row: Row) => boolean>;
}

const id = (row: Row) => text(row, 'id');
const is = (path: string, value: unknown) => (row: Row) => at(row, path) === value;

const LISTS: Record<string, List> = {
  moves: {
    fields: 'id cause strength instrument { symbol } statistics { date change } evidence { score }',
    sorts: {
      CREATED_AT: id,
      DATE: (row) => text(row, 'statistics.date'),
      SYMBOL: (row) => text(row, 'instrument.symbol'),
      CHANGE: (row) => number(row, 'statistics.change'),
      SIZE: (row) => Math.abs(Number(at(row, 'statistics.change'))),
      EVIDENCE: (row) => number(row, 'evidence.0.score'),
    },
    filters: {
      'symbol: "nimb.demo"': is('instrument.symbol', 'NIMB.DEMO'),
      'from: "2022-05-04", to: "2022-05-04"': is('statistics.date', '2022-05-04'),
      'cause: MARKET': is('cause', 'MARKET'),
      'leastStrength: MODERATE': (row) => Number(at(row, 'evidence.0.score')) >= 0.4,
      'minChange: 0': (row) => Number(at(row, 'statistics.change')) >= 0,
      'maxChange: 0': (row) => Number(at(row, 'statistics.change')) <= 0,
    },
  },
  runs: {
    fields: 'id asOf createdAt finishedAt symbols replay outlook',
    sorts: {
      CREATED_AT: id,
      AS_OF: (row) => text(row, 'asOf'),
      DURATION: (row) => Date.parse(String(row.finishedAt)) - Date.parse(String(row.createdAt)),
    },
    filters: {
      'symbol: "acme.demo"': is('symbols.1', 'ACME.DEMO'),
      'replay: true': is('replay', true),
      'outlook: WEEK': is('outlook', 'WEEK'),
    },
  },
  decisions: {
    fields: 'id asOf confidence finalSize instrument { symbol } run { depth replay } orders { id }',
    sorts: {
      CREATED_AT: id,
      AS_OF: (row) => text(row, 'asOf'),
      SYMBOL: (row) => text(row, 'instrument.symbol'),
      CONFIDENCE: (row) => number(row, 'confidence'),
      FINAL_SIZE: (row) => number(row, 'finalSize'),
    },
    filters: {
      'from: "2022-05-05", to: "2022-05-05"': is('asOf', '2022-05-05T12:00:00.000Z'),
      [`moveId: "${moveId}"`]: is('id', `Decision_${trail.decision.id}`),
      'depth: FAST': is('run.depth', 'FAST'),
      'replay: false': is('run.replay', false),
      'ordered: false': is('orders.length', 0),
    },
  },
  calls: {
    fields:
      'id asOf symbol confidence managerAction provedRight grade { alpha realizedReturn } stances { analyst stance confidence }',
    sorts: {
      AS_OF: (row) => text(row, 'asOf'),
      SYMBOL: (row) => text(row, 'symbol'),
      CONFIDENCE: (row) => number(row, 'confidence'),
      ALPHA: (row) => number(row, 'grade.alpha'),
      EARNED_ALPHA: (row) => earned(row),
      REALIZED_RETURN: (row) => number(row, 'grade.realizedReturn'),
    },
    filters: {
      'graded: false': is('grade', null),
      'provedRight: false': is('provedRight', false),
      'minAlpha: -1, maxAlpha: 1': (row) => at(row, 'grade') !== null,
      'analyst: "Fundamental"': (row) => JSON.stringify(row.stances).includes('fundamental'),
      [`moveId: "${moveId}"`]: is('asOf', '2022-05-05T12:00:00.000Z'),
    },
  },
  orders: {
    fields:
      'id type status instrument { symbol } value { amount } filledValue { amount } decision { id }',
    sorts: {
      CREATED_AT: id,
      SYMBOL: (row) => text(row, 'instrument.symbol'),
      VALUE: (row) => number(row, 'value.amount'),
      FILLED_VALUE: (row) => number(row, 'filledValue.amount'),
    },
    filters: {
      'status: FILLED': is('status', 'FILLED'),
      'type: LIMIT, side: BUY, byAutopilot: false, from: "2022-08-01", to: "2022-08-01"': is(
        'type',
        'LIMIT',
      ),
      'onDecision: false': is('decision', null),
      [`moveId: "${moveId}"`]: is('id', `Order_${trail.order.id}`),
    },
  },
  drafts: {
    fields: 'id content approvedAt postedAt move { instrument { symbol } statistics { date } }',
    sorts: {
      CREATED_AT: id,
      DATE: (row) => text(row, 'move.statistics.date'),
      SYMBOL: (row) => text(row, 'move.instrument.symbol'),
      APPROVED_AT: (row) => text(row, 'approvedAt'),
      POSTED_AT: (row) => text(row, 'postedAt'),
    },
    filters: {
      'to: "2022-03-24", posted: false, engine: RULES': is('move.statistics.date', '2022-03-24'),
      'search: "NIMB"': (row) => /nimb/i.test(String(row.content)),
    },
  },
};

describe.each(Object.entries(LISTS))('%s', (list, { fields, sorts, filters }) => {
  test('each order pages through every row once, the newest first among equals and unknowns last', async () => {
    const newestFirst = (await rowsOf(list, '', fields)).toSorted((a, b) =>
      String(a.id) < String(b.id) ? 1 : -1,
    );
    for (const [sort, keyOf] of Object.entries(sorts))
      for (const [direction, sign] of [
        ['ASC', 1],
        ['DESC', -1],
      ] as const) {
        const expected = newestFirst.toSorted((one, other) => {
          const [a, b] = [keyOf(one), keyOf(other)];
          if (a === null || b === null) return Number(a === null) - Number(b === null);
          return a === b ? 0 : sign * (a < b ? -1 : 1);
        });
        const order = `sort: ${sort}, direction: ${direction}`;
        expect((await walk(list, order, 'id')).map(id), order).toEqual(expected.map(id));
      }
  });

  test('each filter keeps just the rows that match, in the list and in its totals', async () => {
    const all = await rowsOf(list, '', fields);
    for (const [filter, matches] of Object.entries(filters)) {
      const expected = all.filter(matches).map(id);
      expect.soft([0, all.length], `${filter} tells nothing`).not.toContain(expected.length);
      const { nodes, totalCount } = await pageOf(list, filter);
      expect([nodes.map(id), totalCount], filter).toEqual([expected, expected.length]);
      expect(await rowsOf(`${list.slice(0, -1)}Totals`, filter, 'count'), filter).toEqual([
        { count: totalCount },
      ]);
    }
  });

  test('a cursor of another order, or a damaged one, is refused', async () => {
    const [usual, sort] = Object.keys(sorts);
    const { endCursor } = (await pageOf(list, `sort: ${sort}, first: 1`)).pageInfo;
    const plain = (await pageOf(list, 'first: 1')).pageInfo.endCursor;
    for (const args of [
      `sort: ${usual}, after: "${endCursor}"`,
      `sort: ${sort}, direction: ASC, after: "${endCursor}"`,
      `sort: ${sort}, after: "A${endCursor}"`,
      `sort: ${sort}, after: "${plain}"`,
    ])
      await expect(pageOf(list, args), args).rejects.toThrow(/same order.*INVALID_INPUT/);
  });
});

test('a range that is backwards or impossible, and an unknown analyst, are named', async () => {
  await expect(pageOf('runs', 'from: "2022-02-02", to: "2022-02-01"')).rejects.toThrow(
    '`from` cannot be later',
  );
  await expect(pageOf('moves', 'to: "0000-01-01"')).rejects.toThrow('before the year 1');
  await expect(pageOf('calls', 'minAlpha: 1, maxAlpha: 0')).rejects.toThrow(
    '`minAlpha` cannot be above',
  );
  await expect(pageOf('calls', 'analyst: "tech"')).rejects.toThrow('one of market, technical');
  expect(await rowsOf('decisions', 'moveId: "nonsense"')).toEqual([]);
  expect(await rowsOf('drafts', 'search: "%_\\u0000", to: "9999-12-31"')).toEqual([]);
});

describe('totals', () => {
  test('every key and figure of every list can be grouped and sorted by, and the groups add up', async () => {
    const namesOf = async (type: string) =>
      z
        .object({ enumValues: z.array(z.object({ name: z.string() })) })
        .parse(await api.query(`{ __type(name: "${type}") { enumValues { name } } }`))
        .enumValues.map(({ name }) => name);
    const asField = (name: string) =>
      name.toLowerCase().replaceAll(/_./g, (part) => part.slice(1).toUpperCase());
    for (const noun of ['Move', 'Run', 'Decision', 'Call', 'Analyst', 'Order', 'Draft', 'Trade']) {
      const list = `${noun.toLowerCase()}Totals`;
      const keys = await namesOf(`${noun}GroupKey`);
      const [args, fields] = [`groupBy: [${keys.join()}]`, `count ${keys.map(asField).join(' ')}`];
      const groups = await rowsOf(list, `${args}, first: 100`, fields);
      const sum = (rows: Row[]) => rows.reduce((total, row) => total + Number(row.count), 0);
      expect(sum(groups), list).toBe(sum(await rowsOf(list, '', 'count')));
      for (const sort of await namesOf(`${noun}GroupSort`)) {
        const paged = await walk(
          list,
          `${args}, sort: ${sort}`,
          fields,
          Math.ceil(groups.length / 2),
        );
        expect(new Set(paged), `${list} ${sort}`).toEqual(new Set(groups));
      }
    }
  });

  test('the best analyst is the one whose stances earned most, as the track record scores them', async () => {
    const calls = await rowsOf('calls', 'graded: true', LISTS.calls?.fields);
    const ranked = await walk(
      'analystTotals',
      'graded: true, sort: MEAN_ALPHA',
      'analyst hits scoredCount meanAlpha',
    );
    const slices = at(
      await api.query(
        '{ trackRecord(record: SIMULATED) { statistics { slices(by: ANALYST) { name scorecard { figures { calls hits } } } } } }',
      ),
      'statistics.slices',
    );
    expect(slices).toHaveLength(ranked.length);
    for (const { analyst, hits, scoredCount, meanAlpha } of ranked) {
      const stancesOf = (call: Row) =>
        z.array(z.object({ analyst: z.string(), stance: z.string() })).parse(call.stances);
      const own = calls.flatMap((call) =>
        stancesOf(call)
          .filter((one) => one.analyst === analyst)
          .map(({ stance }) => earned(call, stance)),
      );
      expect(meanAlpha).toEqual(mean(own));
      expect(slices).toContainEqual({
        name: analyst,
        scorecard: { figures: { calls: scoredCount, hits } },
      });
    }
    const alphas = ranked.map((row) => Number(row.meanAlpha));
    expect(new Set(alphas).size).toBeGreaterThan(1);
    expect(alphas).toEqual(alphas.toSorted((a, b) => b - a));

    const brierOf = (call: Row) => (Number(call.confidence) - Number(call.provedRight)) ** 2;
    expect(
      await rowsOf('callTotals', '', 'record count gradedCount hitRate meanAlpha brier'),
    ).toEqual([
      {
        record: 'SIMULATED',
        count: 6,
        gradedCount: 3,
        hitRate: mean(calls.map((call) => Number(call.provedRight))),
        meanAlpha: mean(calls.map((call) => earned(call))),
        brier: mean(calls.map(brierOf)),
      },
    ]);
  });

  test('periods are named by their first day, and a figure with nothing behind it is null', async () => {
    expect(
      await rowsOf(
        'moveTotals',
        'symbol: "NIMB.DEMO", groupBy: [DAY, WEEK, MONTH, YEAR]',
        'day week month year symbol',
      ),
    ).toEqual([
      {
        day: '2022-05-04',
        week: '2022-05-02',
        month: '2022-05-01',
        year: '2022-01-01',
        symbol: null,
      },
    ]);
    expect(
      await rowsOf(
        'draftTotals',
        'groupBy: [PLATFORM], sort: APPROVAL_RATE, direction: ASC',
        'platform approvalRate',
      ),
    ).toEqual([
      {
        platform: 'X',
        approvalRate: expect.closeTo(
          1 - 1 / (await prisma.draft.count({ where: { platform: 'X' } })),
          10,
        ),
      },
      { platform: 'LINKEDIN', approvalRate: null },
    ]);
    const { endCursor } = (await pageOf('moveTotals', 'groupBy: [DAY], first: 1', 'count'))
      .pageInfo;
    await expect(
      pageOf('moveTotals', `groupBy: [WEEK], after: "${endCursor}"`, 'count'),
    ).rejects.toThrow('same order');
  });

  test('a run with an unpriced call has a floor, and no cost', async () => {
    const { runId, ownerId } = trail.decision;
    const texts = {
      node: 'manager',
      agent: 'manager',
      role: 'manager',
      model: 'a-model',
      promptHash: '',
      systemPrompt: '',
      userPrompt: '',
      reply: '',
    };
    const spend = (cost: string | null) =>
      prisma.modelCall.create({
        data: { ...texts, runId, ownerId, source: 'MODEL', cost, charge: 0 },
      });
    const read = () => rowsOf('runTotals', '', 'modelCalls cost { amount } costFloor { amount }');
    await spend('0.1');
    await spend('0.2');
    expect(await read()).toEqual([
      { modelCalls: 2, cost: { amount: '0.3' }, costFloor: { amount: '0.3' } },
    ]);
    await spend(null);
    expect(await read()).toEqual([{ modelCalls: 3, cost: null, costFloor: { amount: '0.3' } }]);
  });

  test('trades add up exactly, and never across currencies', async () => {
    const rows = [
      'ZZA,BUY,1,0.1,0,USD',
      'ZZA,SELL,1,0.3,0.05,USD',
      'ZZB,BUY,2,50,0,EUR',
      'ZZB,SELL,2,40,0,EUR',
    ];
    await importerOf(server).add(
      [HEADER, ...rows.map((row, day) => `2022-02-0${day + 1},${row}`)].join('\n'),
    );
    const fields = 'currency week count winRate value { amount } pnl { amount currency }';
    expect(
      await walk(
        'tradeTotals',
        'filter: { source: IMPORTED }, groupBy: [WEEK], sort: PNL',
        fields,
        1,
      ),
    ).toEqual([
      {
        currency: 'USD',
        week: '2022-01-31',
        count: 2,
        winRate: 1,
        value: { amount: '0.4' },
        pnl: { amount: '0.15', currency: 'USD' },
      },
      {
        currency: 'EUR',
        week: '2022-01-31',
        count: 2,
        winRate: 0,
        value: { amount: '180' },
        pnl: { amount: '-20', currency: 'EUR' },
      },
    ]);
    expect(await rowsOf('tradeTotals', 'symbol: "zza"', 'fees { amount currency }')).toEqual([
      { fees: [{ amount: '0.05', currency: 'USD' }] },
    ]);
    const { endCursor } = (await pageOf('trades', 'sort: RESULT, first: 1')).pageInfo;
    await expect(pageOf('trades', `after: "${endCursor}"`)).rejects.toThrow('same order');
  });
});

describe('links', () => {
  const [decision, order] = [
    { id: `Decision_${trail.decision.id}` },
    { id: `Order_${trail.order.id}` },
  ];
  const readMove = (fields: string, client = api) =>
    client.query(`{ node(id: "${moveId}") { ... on Move { ${fields} } } }`);

  test('lead from a move to its grade and trade, and from the trade back to the evidence', async () => {
    const back = 'order { id decision { id moves { id } evidence { move { id } } } }';
    const forth = await readMove(
      `runs { kind } evidence { decisions { id } } decisions { id grade { call { decision { id } } } orders { trades { ${back} } } }`,
    );
    const evidence = expect.arrayContaining([{ move: { id: moveId } }]);
    expect(forth).toEqual({
      runs: [{ kind: 'EXPLAIN' }],
      evidence: expect.arrayContaining([{ decisions: [decision] }]),
      decisions: [
        {
          ...decision,
          grade: { call: { decision } },
          orders: [
            {
              trades: [
                {
                  order: { ...order, decision: { ...decision, moves: [{ id: moveId }], evidence } },
                },
              ],
            },
          ],
        },
      ],
    });
  });

  test('a decision follows a move for seven days, and has as evidence only what it read', async () => {
    const follows = async (priceDate: string) => {
      await prisma.decision.update({
        where: { id: trail.decision.id },
        data: { priceDate: new Date(priceDate) },
      });
      return at(await readMove('decisions { id }'), 'decisions.length');
    };
    expect([
      await follows('2022-05-03'),
      await follows('2022-05-11'),
      await follows('2022-05-10'),
      await follows('2022-05-04'),
    ]).toEqual([0, 0, 1, 1]);
    const { title, url, ...best } = await prisma.evidence.findFirstOrThrow({
      where: { moveId: move.id, rank: 0 },
    });
    await prisma.evidence.create({
      data: { ...best, rank: 9, title: `Unread: ${title}`, url: url && `${url}/unread` },
    });
    expect(at(await readMove('evidence { decisions { id } }'), 'evidence')).toContainEqual({
      decisions: [],
    });
  });

  test('another user finds nothing of the owner behind a shared move, or in any total', async () => {
    const seen = await readMove('runs { id } decisions { id } evidence { decisions { id } }', demo);
    expect(JSON.stringify(seen)).not.toMatch(/(Run|Decision)_/);
    for (const list of ['runTotals', 'decisionTotals', 'orderTotals'])
      expect(await rowsOf(list, '', 'count', demo), list).toEqual([{ count: 0 }]);
    for (const list of ['callTotals', 'analystTotals'])
      expect(await rowsOf(list, '', 'count', demo), list).toEqual([]);
  });
});

test('an earlier practice clock hides later moves, drafts, calls, grades and orders', async () => {
  await prisma.recordedCall.updateMany({ data: { practiceId: null } });
  const count = await prisma.draft.count({ where: { move: { symbol: { not: 'VOLM.DEMO' } } } });
  await server.restart({ environment: { CANDOR_NOW: '2022-05-10T12:00:00Z' } });
  expect(await rowsOf('moveTotals', 'groupBy: [DAY]', 'day')).toEqual([
    { day: '2022-03-24' },
    { day: '2022-05-04' },
  ]);
  expect(await rowsOf('draftTotals', '', 'count')).toEqual([{ count }]);
  expect(await rowsOf('callTotals', 'groupBy: [SYMBOL]', 'symbol gradedCount meanAlpha')).toEqual([
    { symbol: 'KEST.DEMO', gradedCount: 1, meanAlpha: expect.any(Number) },
    { symbol: 'NIMB.DEMO', gradedCount: 0, meanAlpha: null },
  ]);
  expect(await rowsOf('orderTotals', '', 'count')).toEqual([{ count: 0 }]);
  expect(
    await rowsOf('decisions', 'symbol: "VOLM.DEMO"', 'moves { id } evidence { score }'),
  ).toEqual([{ moves: [], evidence: [] }]);
});
