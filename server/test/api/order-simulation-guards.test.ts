import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import * as guards from '../../src/domain/orders/account-guards.ts';
import { failureOf, seedsUpTo, type Simulation } from '../simulation/simulation.ts';
import { openTestSimulation } from '../simulation/test-simulation.ts';

describe('the simulation of the order service', () => {
  let simulation: Simulation;
  beforeAll(async () => {
    simulation = await openTestSimulation();
  });
  afterAll(() => simulation.close());

  async function firstFailure(firstSeed: number) {
    for (const seed of seedsUpTo(100).slice(firstSeed - 1)) {
      const journal = await simulation.play(seed);
      if (journal.breaches.size > 0) return { seed, journal };
    }
    throw new Error('No history broke a rule.');
  }

  test.each([
    ['MAX_ORDER', 'order cap', 1],
    ['MAX_DAILY_BUYS', 'daily cap', 1],
    // Few histories run out of cash, so its search starts at the first that does.
    ['CASH', 'cash', 41],
    ['NO_SHORT', 'short', 1],
  ])('fails without the guard %s, on a seed that passes with it', async (rule, breach, from) => {
    const others = guards.ACCOUNT_GUARDS.filter(([name]) => name !== rule);
    const removal = vi.spyOn(guards, 'ACCOUNT_GUARDS', 'get').mockReturnValue(others);
    onTestFinished(() => removal.mockRestore());
    const { seed, journal } = await firstFailure(from);
    expect([...journal.breaches.keys()][0]).toBe(breach);
    expect(failureOf(seed, journal)).toContain(`ORDER_SEEDS=${seed} `);

    removal.mockRestore();
    expect(failureOf(seed, await simulation.play(seed))).toBeNull();
  });
});
