import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { OCCASIONS, type Log } from '../server/test/simulation/autopilot/log.ts';
import { playJourney, type Analysts } from '../server/test/simulation/autopilot/simulation.ts';
import { seedsUpTo, totalOf } from '../server/test/simulation/simulation.ts';
import type { Measure } from './measure.ts';

const SEEDS: [Analysts, number][] = [
  ['dice', 5],
  ['pipeline', 1],
];
const BROKER_FAULTS = [
  'requests dropped',
  'replies dropped',
  'replies of 429',
  'replies of 5xx',
  'orders taken with no answer',
  'orders that arrived after their timeout',
] as const;

async function play(seed: number, analysts: Analysts): Promise<Log> {
  const dataDir = mkdtempSync(path.join(tmpdir(), 'candor-bench-'));
  try {
    const log = await playJourney({ DATA_DIR: dataDir, USE_KEYCHAIN: 'false' }, seed, analysts);
    for (const failure of log.failures) console.error(`Seed ${seed}, ${analysts}: ${failure}`);
    return log;
  } finally {
    rmSync(dataDir, { recursive: true, force: true });
  }
}

const counted = (what: string, value: number): Measure => ({
  label: what.replace(/^./, (first) => first.toUpperCase()),
  value,
  unit: '',
});

export async function autopilotSuite(): Promise<Measure[]> {
  const logs: Log[] = [];
  for (const [analysts, last] of SEEDS)
    for (const seed of seedsUpTo(last)) logs.push(await play(seed, analysts));
  return [
    {
      label: 'Journeys of 60 trading days that broke a rule',
      value: logs.filter(({ failures }) => failures.length > 0).length,
      unit: `of ${logs.length}`,
      atMost: 0,
    },
    ...OCCASIONS.map((occasion) =>
      counted(
        occasion,
        logs.reduce((total, { occasions }) => total + (occasions.get(occasion) ?? 0), 0),
      ),
    ),
    counted(
      'buys in the last journey, on the real pipeline',
      logs.at(-1)?.occasions.get('buys') ?? 0,
    ),
    ...BROKER_FAULTS.map((fault) => counted(fault, totalOf(logs, fault))),
  ];
}
