import { expect, onTestFinished, test } from 'vitest';
import { OCCASIONS } from '../simulation/autopilot/log.ts';
import { playJourney } from '../simulation/autopilot/simulation.ts';
import { CALENDAR } from '../simulation/autopilot/world.ts';
import { createTestDatabase } from '../support/test-database.ts';

const SEED = 1;

test(
  'sixty trading days of crashes and broker faults break no rule of the autopilot',
  { timeout: 300_000 },
  async () => {
    const database = await createTestDatabase();
    onTestFinished(() => database.drop());
    const log = await playJourney(database.environment, SEED, 'dice');
    expect(log.failures).toEqual([]);
    expect(CALENDAR.filter(({ closes }) => closes !== null)).toHaveLength(60);
    expect(OCCASIONS.filter((occasion) => !log.occasions.get(occasion))).toEqual([]);
  },
);
