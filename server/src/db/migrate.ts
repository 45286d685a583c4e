import { createHash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type pg from 'pg';
import { SetupError } from '../domain/failures/setup-error.ts';

export const MIGRATIONS_DIR = path.resolve(import.meta.dirname, '../../../prisma/migrations');

/** Prisma's own lock and table, so that its tools see the same history. */
const LOCK = 'SELECT pg_advisory_xact_lock(72707369)';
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
const READ_HISTORY = 'SELECT migration_name AS name, checksum FROM _prisma_migrations';
const RECORD = `
  INSERT INTO _prisma_migrations (id, migration_name, checksum, finished_at, applied_steps_count)
  VALUES ($1, $2, $3, now(), 1)`;

interface Migration {
  name: string;
  checksum: string;
  sql: string;
}

function readMigrations(folder: string): Migration[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .toSorted()
    .map((name) => {
      const sql = readFileSync(path.join(folder, name, 'migration.sql'), 'utf8');
      return { name, sql, checksum: createHash('sha256').update(sql).digest('hex') };
    });
}

/** Applies the first migration that is missing, and says whether there was one. */
async function applyNext(client: pg.PoolClient, migrations: Migration[]): Promise<boolean> {
  await client.query(LOCK);
  await client.query(CREATE_HISTORY);
  const { rows: applied } = await client.query<Omit<Migration, 'sql'>>(READ_HISTORY);
  for (const { name, checksum } of applied) {
    const known = migrations.find((migration) => migration.name === name);
    if (!known)
      throw new SetupError(`A newer Candor wrote this database (${name}). Upgrade Candor.`);
    if (known.checksum !== checksum) {
      throw new SetupError(
        `The migration ${name} was edited after it was applied. Restore that file.`,
      );
    }
  }
  const next = migrations.find(({ name }) => !applied.some((row) => row.name === name));
  if (!next) return false;
  await client.query(next.sql);
  await client.query(RECORD, [randomUUID(), next.name, next.checksum]);
  return true;
}

/** Each migration has a transaction of its own, under a lock, so any number of processes may race. */
export async function migrate(pool: pg.Pool, folder = MIGRATIONS_DIR): Promise<void> {
  const migrations = readMigrations(folder);
  const client = await pool.connect();
  try {
    for (let more = true; more;) {
      await client.query('BEGIN');
      more = await applyNext(client, migrations);
      await client.query('COMMIT');
    }
    client.release();
  } catch (error) {
    client.release(true); // Dropping the connection rolls its transaction back.
    throw error;
  }
}
