import { expect, onTestFinished, test } from 'vitest';
import { apiOf } from '../support/api.ts';
import { serveCandor } from '../support/candor-process.ts';
import { advanceClock, marketNow } from '../support/practice.ts';
import { createTestDatabase } from '../support/test-database.ts';

test('after kill -9, market time is no earlier than it last showed', async () => {
  const database = await createTestDatabase();
  const environment = { ...database.environment, CANDOR_NOW: '2024-03-01T12:00:00Z' };
  let server = await serveCandor(environment);
  onTestFinished(async () => {
    await server.kill('SIGKILL');
    await database.drop();
  });
  await advanceClock(apiOf(server), 'MONTH');
  const shown = await marketNow(apiOf(server));
  await server.kill('SIGKILL');
  server = await serveCandor(environment);
  const resumed = await marketNow(apiOf(server));
  expect(resumed).toBeGreaterThanOrEqual(shown);
  expect(new Date(resumed).toISOString()).toContain('2024-04-01T12');
});
