import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import type * as guards from '../../src/domain/orders/account-guards.ts';
import { failureOf, seedsUpTo, type Simulation } from '../simulation/simulation.ts';
import { openTestSimulation } from '../simulation/test-simulation.ts';
import { POSTGRES_URL } from '../support/postgres.ts';

const removed = vi.hoisted(() => ({ rule: '' }));

vi.mock('../../src/domain/orders/account-guards.ts', async (importOriginal) => {
  const actual = await importOriginal<typeof guards>();
  return {
    ...actual,
    get ACCOUNT_GUARDS() {
      return actual.ACCOUNT_GUARDS.filter(([rule]) => rule !== removed.rule);
    },
  };
});

describe.skipIf(POSTGRES_URL)('the simulation of the order service', () => {
  let simulation: Simulation;
  beforeAll(async () => {
    simulation = await openTestSimulation();
  });
  afterAll(() => simulation.close());

  async function firstFailure() {
    for (const seed of seedsUpTo(100)) {
      const journal = await simulation.play(seed);
      if (journal.breaches.size > 0) return { seed, journal };
    }
    throw new Error('No history broke a rule.');
  }

  test.each([
    ['MAX_ORDER', 'order cap'],
    ['MAX_DAILY_BUYS', 'daily cap'],
    ['CASH', 'cash'],
    ['NO_SHORT', 'short'],
  ])('fails without the guard %s, on a seed that passes with it', async (rule, breach) => {
    removed.rule = rule;
    const { seed, journal } = await firstFailure();
    expect([...journal.breaches.keys()]).toEqual([breach]);
    expect(failureOf(seed, journal)).toContain(`ORDER_SEEDS=${seed} `);

    removed.rule = '';
    expect(failureOf(seed, await simulation.play(seed))).toBeNull();
  });
});
