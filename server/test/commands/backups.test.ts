import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { z } from 'zod';
import { listBackups } from '../../src/db/backups/backup-folder.ts';
import { verifyBackup } from '../../src/db/backups/read-file.ts';
import { openDatabase } from '../../src/db/database.ts';
import { applyMigrations, readMigrations } from '../../src/db/migrate.ts';
import { withClient } from '../../src/db/with-client.ts';
import { onDatabase } from '../support/backups.ts';
import { serveCandor, spawnCandor } from '../support/candor-process.ts';
import { POSTGRES_URL } from '../support/postgres.ts';
import { createTestDatabase } from '../support/test-database.ts';

const database = await createTestDatabase();
afterAll(() => database.drop());
const { environment } = database;
const { DATA_DIR } = environment;
const backups = path.join(DATA_DIR, 'backups');
const candor = (...args: string[]) => spawnCandor(args, environment).ended;

/** A draft as the first release stored it, for which a later migration writes a revision. */
const RELEASED_ROWS = `
  INSERT INTO "Instrument" (symbol, name, aliases, type, currency, "timeZone") VALUES ('ZVX', 'Zorvex', '{}', 'EQUITY', 'USD', 'UTC');
  INSERT INTO "Move" (id, symbol, date, change, close, detector, "isAnomaly", unfinished, summary, source, "fetchedAt", stale)
  VALUES ('move', 'ZVX', '2025-03-04', -0.05, 33.5, 'ABNORMAL_RETURN', true, false, '', 'Test', now(), false);
  INSERT INTO "Draft" (id, "moveId", "personaKey", platform, content, engine) VALUES ('draft', 'move', 'burry', 'X', 'It fell.', 'RULES')`;

test.skipIf(POSTGRES_URL)(
  'the embedded database is saved before an upgrade, on a schedule and on request, and outlives damage',
  async () => {
    const released = readMigrations().slice(0, 1);
    await onDatabase(environment, (pool) =>
      withClient(pool, async (client) => {
        await client.query('DROP SCHEMA public, pgboss CASCADE; CREATE SCHEMA public');
        await applyMigrations(client, released);
        await client.query(RELEASED_ROWS);
      }),
    );
    rmSync(backups, { recursive: true, force: true });
    writeFileSync(backups, 'in the way');
    await expect(openDatabase({ url: null, dataDir: DATA_DIR }, console)).rejects.toThrow(
      'Cannot back the database up before upgrading it',
    );
    rmSync(backups);

    mkdirSync(backups);
    const [oldest, older, byHand] = ['01', '02', '01'].map((day, index) => {
      const reason = index < 2 ? 'scheduled' : 'manual';
      return path.join(backups, `candor-2025-01-${day}T000000.000Z-${reason}.backup.gz`);
    });
    for (const file of [oldest, older, byHand]) writeFileSync(file ?? '', '');
    const server = await serveCandor({ ...environment, BACKUPS_KEPT: '2' });
    try {
      const made = await candor('backup', '--json');
      const { file } = z.object({ file: z.string() }).parse(JSON.parse(made.stdout));
      expect((await verifyBackup(file)).migrations).toHaveLength(readMigrations().length);
      await expect.poll(() => existsSync(oldest ?? ''), { timeout: 100_000 }).toBe(false);
    } finally {
      await server.kill('SIGTERM');
    }
    expect(server.output.stderr).toBe('');
    expect(readdirSync(path.join(backups, '.work'))).toEqual([]);
    const [scheduled, ...rest] = await listBackups(DATA_DIR, 'scheduled');
    expect(rest).toMatchObject([{ file: older }]);
    expect((await verifyBackup(scheduled?.file ?? '')).reason).toBe('scheduled');

    const { stdout: listing } = await candor('backup', '--list');
    expect(listing).toContain(byHand);
    const [, beforeUpgrade = ''] = / before-upgrade .* MB {2}(.*)/.exec(listing) ?? [];
    expect((await verifyBackup(beforeUpgrade)).migrations).toMatchObject([
      { name: released[0]?.name },
    ]);

    writeFileSync(path.join(DATA_DIR, 'database/global/pg_control'), 'damaged');
    await expect(openDatabase({ url: null, dataDir: DATA_DIR }, console)).rejects.toThrow(
      /will not open.*candor restore/,
    );
    const restored = await candor('restore', '--replace', beforeUpgrade);
    expect(restored.exitCode, restored.stderr).toBe(0);
    const [, kept = ''] = /saved in (.*)\./.exec(restored.stdout) ?? [];
    expect(readFileSync(path.join(kept, 'global/pg_control'), 'utf8')).toBe('damaged');
    const { rows } = await onDatabase(environment, (pool) =>
      pool.query('SELECT content FROM "DraftRevision"'),
    );
    expect(rows).toEqual([{ content: 'It fell.' }]);
  },
  240_000,
);
