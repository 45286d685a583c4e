import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import {
  databaseUrl,
  onPostgres,
  POSTGRES_URL,
  uniqueName,
} from '../server/test/support/postgres.ts';

export type DatabaseKind = 'PGlite' | 'Postgres';

/** Postgres too when `TEST_DATABASE_URL` names a server. */
export const DATABASE_KINDS: DatabaseKind[] = POSTGRES_URL ? ['PGlite', 'Postgres'] : ['PGlite'];

export type DatabaseEnvironment = { DATA_DIR: string; DATABASE_URL: string | undefined };

export async function createDatabase(kind: DatabaseKind) {
  const name = kind === 'Postgres' ? uniqueName() : null;
  if (name) await onPostgres(`CREATE DATABASE ${name}`);
  const dataDir = mkdtempSync(path.join(tmpdir(), 'candor-bench-'));
  return {
    environment: { DATA_DIR: dataDir, DATABASE_URL: name ? databaseUrl(name) : undefined },
    async drop() {
      if (name) await onPostgres(`DROP DATABASE ${name} WITH (FORCE)`);
      rmSync(dataDir, { recursive: true, force: true });
    },
  };
}
