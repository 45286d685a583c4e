import { expect, test } from 'vitest';
import { z } from 'zod';
import { addDays, isWeekend } from '../../src/domain/time/day.ts';
import { startDesk } from '../support/desk-fixture.ts';
import { advanceClock } from '../support/practice.ts';

// So early in the demo market that the sample history has two runs: one graded, and one still open.
const { api, demo, model, folder } = await startDesk('MODEL', {
  CANDOR_NOW: '2021-07-10T12:00:00Z',
});

const recordOf = (record: string) => `{ trackRecord(record: ${record}) {
  pending ungradable preparing { total }
  statistics { graded cutShort verdict overall { independentCalls independentTrades comparisons { baseline figures { calls } } } }
} }`;
const SIMULATED = recordOf('SIMULATED');

const pageSchema = z.object({
  nodes: z.array(z.looseObject({ id: z.string() })),
  pageInfo: z.object({ endCursor: z.string().nullable() }),
});
const callsOf = async (args: string, fields = '') =>
  pageSchema.parse(
    await demo.query(`{ calls(${args}) { nodes { id ${fields} } pageInfo { endCursor } } }`),
  );

test("the demo trader's first look makes one simulated history, under RULES", async () => {
  expect(await demo.query('{ calls { totalCount } }')).toEqual({ totalCount: 0 });
  const [first] = await Promise.all([demo.query(SIMULATED), demo.query(SIMULATED)]);
  expect(first).toMatchObject({ preparing: { total: 2 } });

  await expect
    .poll(() => demo.query(SIMULATED), { interval: 300 })
    .toMatchObject({ preparing: null });
  expect(await demo.query(SIMULATED)).toMatchObject({
    pending: 5,
    ungradable: 0,
    statistics: {
      graded: 5,
      verdict: 'TOO_FEW',
      overall: { independentCalls: 1, independentTrades: 1 },
    },
  });
  expect(model.requests).toEqual([]);
  expect(await demo.query('{ runs { totalCount } }')).toEqual({ totalCount: 0 });
  expect(await demo.query(recordOf('REAL'))).toMatchObject({ statistics: { graded: 0 } });
  expect(await api.query(SIMULATED)).toMatchObject({ pending: 0, statistics: { graded: 0 } });
});

test('calls are paged and filtered, and their decisions open', async () => {
  const all = await callsOf('record: SIMULATED');
  const first = await callsOf('first: 3');
  const rest = await callsOf(`after: "${first.pageInfo.endCursor}"`);
  expect([...first.nodes, ...rest.nodes]).toEqual(all.nodes);
  expect((await callsOf('graded: false')).nodes).toEqual(all.nodes.slice(0, 5));

  const fields = 'decision { grade { entryDate } run { purpose engine simulated } }';
  expect((await callsOf('symbol: "acme.demo", graded: true', fields)).nodes).toMatchObject([
    {
      decision: {
        grade: { entryDate: '2021-06-01' },
        run: { purpose: 'SAMPLE', engine: 'RULES', simulated: true },
      },
    },
  ]);
  await expect(
    api.query(`{ calls(after: "${first.pageInfo.endCursor}") { totalCount } }`),
  ).rejects.toThrow('must be the `endCursor`');
});

test("a model's call counts once market time closes its window, beside its shadow", async () => {
  await api.finish('analyze', { symbols: ['ACME.DEMO'], depth: 'FAST' });
  expect(await api.query(SIMULATED)).toMatchObject({ pending: 1, statistics: { overall: null } });
  await advanceClock(api, 'MONTH');
  const baselines = ['ALWAYS_BUY', 'MOMENTUM', 'RULES'];
  expect(await api.query(SIMULATED)).toMatchObject({
    pending: 0,
    statistics: {
      overall: { comparisons: baselines.map((baseline) => ({ baseline, figures: { calls: 1 } })) },
    },
  });
});

test('a stock whose prices stop counts to its last close, and one with none is ungradable', async () => {
  const days = Array.from({ length: 250 }, (_, day) => addDays('2021-03-01', day));
  const rows = days.filter((day) => !isWeekend(day)).map((day) => `${day},50,51,49,50,50,1000000`);
  const listUntil = (symbol: string, last: string) =>
    folder.write(
      `prices/${symbol}.csv`,
      ['date,open,high,low,close,adj_close,volume', ...rows.filter((row) => row < last)].join('\n'),
    );
  await listUntil('SPY', '2021-11-01');
  await listUntil('ZETA', '2021-08-20');
  await listUntil('QUIL', '2021-08-10');
  await api.finish('analyze', { symbols: ['ZETA', 'QUIL'], depth: 'FAST' });
  await advanceClock(api, 'MONTH');
  await advanceClock(api, 'WEEK');
  expect(await api.query(recordOf('PRACTICE'))).toMatchObject({
    pending: 0,
    ungradable: 1,
    statistics: { graded: 1, cutShort: 1 },
  });
  expect(await api.query(recordOf('REAL'))).toMatchObject({
    ungradable: 0,
    statistics: { graded: 0 },
  });
});
