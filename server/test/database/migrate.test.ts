import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { openDatabase } from '../../src/db/database.ts';
import { migrate, MIGRATIONS_DIR } from '../../src/db/migrate.ts';
import { createTestDatabase, scratchFolder } from '../support/test-database.ts';

const created = await createTestDatabase();
const { DATABASE_URL, DATA_DIR } = created.environment;
const database = await openDatabase({ url: DATABASE_URL ?? null, dataDir: DATA_DIR }, console);
afterAll(async () => {
  await database.close();
  await created.drop();
});

function releaseWith(sql: string): string {
  const folder = scratchFolder();
  cpSync(MIGRATIONS_DIR, folder, { recursive: true });
  mkdirSync(path.join(folder, '99990101000000_later'));
  writeFileSync(path.join(folder, '99990101000000_later/migration.sql'), sql);
  return folder;
}

const LATER = 'CREATE TABLE later (number int); INSERT INTO later VALUES (1);';

test('a migration that fails leaves nothing behind', async () => {
  await expect(migrate(database.pool, releaseWith(`${LATER} SELECT 1 / 0;`))).rejects.toThrow(
    /division by zero/,
  );
  await expect(database.pool.query('SELECT * FROM later')).rejects.toThrow(/does not exist/);
});

test('four starts at once apply a migration once', async () => {
  const folder = releaseWith(LATER);
  await Promise.all([1, 2, 3, 4].map(() => migrate(database.pool, folder)));
  expect((await database.pool.query('SELECT * FROM later')).rows).toEqual([{ number: 1 }]);
});

test('an edited migration, and data from a newer release, are refused', async () => {
  await expect(migrate(database.pool, releaseWith(`${LATER} -- edited`))).rejects.toThrow(
    /was edited/,
  );
  await expect(migrate(database.pool)).rejects.toThrow(/newer Candor/);
});
