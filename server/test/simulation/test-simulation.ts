import { createTestDatabase } from '../support/test-database.ts';
import { openSimulation, type Simulation } from './simulation.ts';

/** For Vitest, whose set-up has a migrated database to copy. */
export async function openTestSimulation(): Promise<Simulation> {
  const database = await createTestDatabase();
  const { DATABASE_URL: url = null, DATA_DIR: dataDir } = database.environment;
  const simulation = await openSimulation({ url, dataDir });
  return { ...simulation, close: () => simulation.close().then(() => database.drop()) };
}
