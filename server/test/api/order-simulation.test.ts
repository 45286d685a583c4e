import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { HAPPENINGS, type Journal } from '../simulation/journal.ts';
import { failureOf, seedsUpTo, totalOf, type Simulation } from '../simulation/simulation.ts';
import { openTestSimulation } from '../simulation/test-simulation.ts';

/** One seed, whose steps are then printed, or a range such as `1-100`. */
const CHOSEN = /^(\d+)(?:-(\d+))?$/.exec(process.env.ORDER_SEEDS ?? '');
const SEEDS = CHOSEN
  ? seedsUpTo(Number(CHOSEN[2] ?? CHOSEN[1])).slice(Number(CHOSEN[1]) - 1)
  : seedsUpTo(40);

describe('seeded histories of the order service', () => {
  const journals: Journal[] = [];
  let simulation: Simulation;
  beforeAll(async () => {
    simulation = await openTestSimulation();
  });
  afterAll(() => simulation.close());

  test.each(SEEDS)('seed %i breaks no rule, and ends in step with the broker', async (seed) => {
    const journal = await simulation.play(seed);
    journals.push(journal);
    if (SEEDS.length === 1) process.stdout.write(`${journal.lines.join('\n')}\n`);
    expect(failureOf(seed, journal)).toBeNull();
  });

  test.skipIf(CHOSEN)('together they hold every kind of fault and outcome', () => {
    expect(HAPPENINGS.filter((happening) => totalOf(journals, happening) < 2)).toEqual([]);
  });

  test.skipIf(CHOSEN)('a seed played alone takes the same steps again', async () => {
    for (const seed of [1, 20, 40])
      expect((await simulation.play(seed)).lines).toEqual(journals[seed - 1]?.lines);
  });
});
