import { median } from 'simple-statistics';
import { apiOf, type Api } from '../../server/test/support/api.ts';
import { serveCandor } from '../../server/test/support/candor-process.ts';
import { createDatabase, DATABASE_KINDS, type DatabaseKind } from '../database.ts';
import { rounded, type Measure } from '../measure.ts';
import { fillDesk } from './fill-desk.ts';
import { timeOf, timeScreens, type ScreenTimes } from './time-screens.ts';

const FULL = { runs: 10_000, trades: 100_000 };
const TENTH = { runs: 1000, trades: 10_000 };
const JOURNAL = { label: 'The journal', query: '{ trades { nodes { id } } }', variables: {} };

const TARGETS = [
  { key: 'p95Ms', label: '95 % within', unit: 'ms', atMost: 50 },
  { key: 'growth', label: 'against a tenth', unit: 'times', atMost: 2 },
] as const;

async function withDesk<Result>(
  kind: DatabaseKind,
  size: typeof FULL,
  work: (api: Api) => Promise<Result>,
): Promise<Result> {
  const database = await createDatabase(kind);
  try {
    await fillDesk(database.environment, size);
    const server = await serveCandor(database.environment);
    return await work(apiOf(server)).finally(() => server.kill('SIGKILL'));
  } finally {
    await database.drop();
  }
}

/** For each target, every query that misses it, and at least the worst. */
function againstTargets(times: ScreenTimes[]): Measure[] {
  return TARGETS.flatMap(({ key, label, unit, atMost }) =>
    times
      .toSorted((one, other) => other[key] - one[key])
      .filter((time, rank) => rank === 0 || time[key] > atMost)
      .map((time) => ({
        label: `${time.label}: ${label}`,
        value: rounded(time[key]),
        unit,
        atMost,
      })),
  );
}

async function measure(full: Api, tenth: Api): Promise<Measure[]> {
  const recordMs = await timeOf(full, JOURNAL);
  const times = await timeScreens(full, tenth);
  const first = times.reduce((worst, time) => (time.firstMs > worst.firstMs ? time : worst));
  return [
    { label: 'queries timed', value: times.length, unit: '' },
    {
      label: 'the middle one: 95 % within',
      value: rounded(median(times.map(({ p95Ms }) => p95Ms))),
      unit: 'ms',
    },
    ...againstTargets(times),
    { label: 'working out the trading record', value: rounded(recordMs), unit: 'ms' },
    {
      label: `${first.label}: the slowest first answer`,
      value: rounded(first.firstMs),
      unit: 'ms',
    },
  ];
}

/** Every query of the app, on a desk that has been used for years and on one with a tenth of that. */
export async function screensSuite(): Promise<Measure[]> {
  const all: Measure[] = [];
  for (const kind of DATABASE_KINDS) {
    const measures = await withDesk(kind, FULL, (full) =>
      withDesk(kind, TENTH, (tenth) => measure(full, tenth)),
    );
    all.push(...measures.map((one) => ({ ...one, label: `${kind}, ${one.label}` })));
  }
  return all;
}
