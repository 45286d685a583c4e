import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { HAPPENINGS, type Journal } from '../server/test/simulation/journal.ts';
import {
  failureOf,
  openSimulation,
  seedsUpTo,
  totalOf,
} from '../server/test/simulation/simulation.ts';
import type { Measure } from './measure.ts';

const SEEDS = 1000;

export async function ordersSuite(): Promise<Measure[]> {
  const dataDir = mkdtempSync(path.join(tmpdir(), 'candor-bench-'));
  const simulation = await openSimulation({ url: null, dataDir });
  const journals: Journal[] = [];
  try {
    for (const seed of seedsUpTo(SEEDS)) {
      const journal = await simulation.play(seed);
      const failure = failureOf(seed, journal);
      if (failure) console.error(failure);
      journals.push(journal);
    }
  } finally {
    await simulation.close();
    rmSync(dataDir, { recursive: true, force: true });
  }
  return [
    {
      label: 'Histories that broke a rule',
      value: journals.filter(({ breaches }) => breaches.size > 0).length,
      unit: `of ${SEEDS.toLocaleString('en-US')}`,
      atMost: 0,
    },
    ...HAPPENINGS.map((happening) => ({
      label: happening.replace(/^./, (first) => first.toUpperCase()),
      value: totalOf(journals, happening),
      unit: '',
    })),
  ];
}
