import { createHash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type pg from 'pg';
import { SetupError } from '../domain/failures/setup-error.ts';
import { withClient } from './with-client.ts';

export const MIGRATIONS_DIR = path.resolve(import.meta.dirname, '../../../prisma/migrations');

/** Prisma's own lock and table, so that its tools see the same history. */
export const MIGRATION_LOCK = 72_707_369;
const CREATE_HISTORY = `
  CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id varchar(36) PRIMARY KEY,
    checksum varchar(64) NOT NULL,
    finished_at timestamptz,
    migration_name varchar(255) NOT NULL,
    logs text,
    rolled_back_at timestamptz,
    started_at timestamptz NOT NULL DEFAULT now(),
    applied_steps_count integer NOT NULL DEFAULT 0
  )`;
const READ_HISTORY = 'SELECT migration_name AS name, checksum FROM _prisma_migrations ORDER BY 1';
const RECORD = `
  INSERT INTO _prisma_migrations (id, migration_name, checksum, finished_at, applied_steps_count)
  VALUES ($1, $2, $3, now(), 1)`;

export interface Migration {
  name: string;
  checksum: string;
  sql: string;
}

export function readMigrations(folder = MIGRATIONS_DIR): Migration[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .toSorted()
    .map((name) => {
      const sql = readFileSync(path.join(folder, name, 'migration.sql'), 'utf8');
      return { name, sql, checksum: createHash('sha256').update(sql).digest('hex') };
    });
}

type Applied = Omit<Migration, 'sql'>;

/** Empty for a new database. */
export async function readHistory(client: pg.ClientBase): Promise<Applied[]> {
  const { rowCount } = await client.query(
    `SELECT WHERE to_regclass('_prisma_migrations') IS NOT NULL`,
  );
  return rowCount === 0 ? [] : (await client.query<Applied>(READ_HISTORY)).rows;
}

/** Throws `SetupError` if the history is not a part of these migrations. */
export function missingFrom(applied: Applied[], migrations: Migration[]): Migration[] {
  for (const { name, checksum } of applied) {
    const known = migrations.find((migration) => migration.name === name);
    if (!known) {
      throw new SetupError(
        `A newer Candor wrote this database (${name}). Upgrade Candor, or go back to a backup from before the upgrade: find it with \`candor backup --list\`, and run \`candor restore --replace FILE\`.`,
      );
    }
    if (known.checksum !== checksum) {
      throw new SetupError(
        `The migration ${name} was edited after it was applied. Restore that file.`,
      );
    }
  }
  return migrations.filter(({ name }) => !applied.some((row) => row.name === name));
}

/** Applies the first migration that is missing, and says whether there was one. */
async function applyNext(client: pg.ClientBase, migrations: Migration[]): Promise<boolean> {
  await client.query('SELECT pg_advisory_xact_lock($1)', [MIGRATION_LOCK]);
  await client.query(CREATE_HISTORY);
  const [next] = missingFrom(await readHistory(client), migrations);
  if (!next) return false;
  await client.query(next.sql);
  await client.query(RECORD, [randomUUID(), next.name, next.checksum]);
  return true;
}

/** Each migration has a transaction of its own, under a lock, so any number of processes may race. */
export async function applyMigrations(
  client: pg.ClientBase,
  migrations: Migration[],
): Promise<void> {
  // With nothing to do it takes no lock, so that a start does not wait for a backup.
  let more = missingFrom(await readHistory(client), migrations).length > 0;
  while (more) {
    await client.query('BEGIN');
    more = await applyNext(client, migrations);
    await client.query('COMMIT');
  }
}

export function migrate(pool: pg.Pool, folder = MIGRATIONS_DIR): Promise<void> {
  return withClient(pool, (client) => applyMigrations(client, readMigrations(folder)));
}
