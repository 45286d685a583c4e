import { expect, onTestFinished, test } from 'vitest';
import { OCCASIONS } from '../simulation/autopilot/log.ts';
import { playJourney } from '../simulation/autopilot/simulation.ts';
import { CALENDAR } from '../simulation/autopilot/world.ts';
import { POSTGRES_URL } from '../support/postgres.ts';
import { createTestDatabase } from '../support/test-database.ts';

const SEED = 1;

// It runs one statement or transaction at a time, so a second database would show nothing new.
test.skipIf(POSTGRES_URL)(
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
