import { quantile } from 'simple-statistics';
import { z } from 'zod';
import { apiOf, type Api } from '../../server/test/support/api.ts';
import { serveCandor } from '../../server/test/support/candor-process.ts';
import { mutate } from '../../server/test/support/mutate.ts';
import { createDatabase, DATABASE_KINDS, type DatabaseKind } from '../database.ts';
import { rounded, timed, type Measure } from '../measure.ts';
import type { ScreenQuery } from '../screens/screen-queries.ts';
import { timeOf } from '../screens/time-screens.ts';
import { daysAgo } from '../seeding.ts';
import { fillTables, type DeepCursors } from './fill-tables.ts';
import { SYMBOL, tableViews } from './table-views.ts';

const [SAMPLES, CHANGES] = [20, 3];
const TARGET_MS = { page: 250, afterChange: 1000 };

const inMs = (label: string, ms: number, atMost?: number): Measure => ({
  label,
  value: rounded(ms),
  unit: 'ms',
  atMost,
});

const msOf = async (work: () => Promise<unknown>) => (await timed(work)).ms;

/** A seed that fell short must not pass for speed. */
async function requireRows(api: Api, { label, query, variables }: ScreenQuery, rows: number) {
  const reply = JSON.stringify(await api.send(query, variables));
  const count = Number(/"totalCount":(\d+)/.exec(reply)?.[1]);
  if (!(count >= rows)) throw new Error(`${label} has ${count} rows: ${reply.slice(0, 300)}`);
}

/** In rounds over every view, so that a slow moment falls on none of them alone. */
async function timeViews(api: Api, views: ScreenQuery[]): Promise<Measure[]> {
  const timings = views.map((view) => ({ view, times: new Array<number>() }));
  for (let round = 0; round <= SAMPLES; round += 1)
    for (const { view, times } of timings) times.push(await timeOf(api, view));
  const firstOf = ({ times }: (typeof timings)[number]) => times[0] ?? Number.NaN;
  const slowest = timings.reduce((worst, one) => (firstOf(one) > firstOf(worst) ? one : worst));
  return [
    ...timings.map(({ view, times }) =>
      inMs(view.label, quantile(times.slice(1), 0.95), TARGET_MS.page),
    ),
    inMs(`${slowest.view.label}: the slowest first`, firstOf(slowest)),
  ];
}

/** The slowest of each kind. A typed change is timed from its sending, since its answer does the work. */
async function timeChanges(api: Api, journal: ScreenQuery): Promise<Measure[]> {
  const oldest = z
    .object({ nodes: z.tuple([z.object({ id: z.string() })]) })
    .parse(
      await api.query(
        '{ trades(first: 1, direction: ASC, filter: { account: "Main" }) { nodes { id } } }',
      ),
    );
  const toJournal = (name: string, input: string) =>
    msOf(() => mutate(api, name, input).then(() => timeOf(api, journal)));
  const terms = `symbol: "${SYMBOL}", side: BUY, quantity: "1"`;
  const typed = `${terms}, price: "100", currency: "USD", account: "Main", tradeDate: "${daysAgo(1)}"`;
  const slowest = { typed: 0, corrected: 0, order: 0, filled: 0 };
  const note = (kind: keyof typeof slowest, ms: number) =>
    (slowest[kind] = Math.max(slowest[kind], ms));
  for (let change = 1; change <= CHANGES; change += 1) {
    note('typed', await toJournal('tradeAdd', typed));
    note(
      'corrected',
      await toJournal('tradeUpdate', `id: "${oldest.nodes[0].id}", price: "${100 + change}"`),
    );
  }
  for (let change = 1; change <= CHANGES; change += 1) {
    note(
      'order',
      await msOf(() => mutate(api, 'orderPlace', `${terms}, idempotencyKey: "${change}"`)),
    );
    note('filled', await timeOf(api, journal));
  }
  return [
    inMs('Journal, after a typed trade', slowest.typed, TARGET_MS.afterChange),
    inMs('Journal, after correcting the oldest', slowest.corrected, TARGET_MS.afterChange),
    inMs('Journal, after a paper fill', slowest.filled, TARGET_MS.afterChange),
    inMs('Placing that order', slowest.order),
    inMs(
      'The profile, after that',
      await msOf(() => api.query('{ viewer { behavior { winRate } } }')),
    ),
  ];
}

async function measure(api: Api, rows: number, cursors: DeepCursors): Promise<Measure[]> {
  const cold = [
    inMs('Journal, after a start', await msOf(() => api.query('{ trades { totalCount } }'))),
    inMs(
      'Ledger, after a start',
      await msOf(() => api.query('{ account(simulated: true) { ledger { totalCount } } }')),
    ),
  ];
  const tables = await tableViews(api, rows, cursors);
  const pages = await timeViews(api, tables.flat());
  for (const [firstPage] of tables) await requireRows(api, firstPage, rows);
  const [[journal] = []] = tables;
  return [...pages, ...(journal ? await timeChanges(api, journal) : []), ...cold];
}

async function measureTables(kind: DatabaseKind, rows: number): Promise<Measure[]> {
  const database = await createDatabase(kind);
  try {
    const cursors = await fillTables(database.environment, rows);
    const server = await serveCandor(database.environment);
    return await measure(apiOf(server), rows, cursors).finally(() => server.kill('SIGKILL'));
  } finally {
    await database.drop();
  }
}

/** The app's long tables, for one user who has 100,000 rows in each. */
export async function tablesSuite(): Promise<Measure[]> {
  const all: Measure[] = [];
  for (const kind of DATABASE_KINDS) {
    const measures = await measureTables(kind, 100_000);
    all.push(...measures.map((one) => ({ ...one, label: `${kind}, ${one.label}` })));
  }
  return all;
}
