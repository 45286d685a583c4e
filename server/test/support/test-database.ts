import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import path from 'node:path';
import { inject } from 'vitest';
import { databaseUrl, onPostgres, POSTGRES_URL, uniqueName } from './postgres.ts';

export interface TestDatabase {
  /** The settings that select it, and keep saved keys in it. */
  environment: { DATA_DIR: string; DATABASE_URL: string | undefined; USE_KEYCHAIN: string };
  drop(): Promise<void>;
}

/** A folder that is removed when the tests end. */
export function scratchFolder(): string {
  return mkdtempSync(path.join(inject('template').scratchDir, 'scratch-'));
}

/** A database of its own, as a first start leaves it. */
export async function createTestDatabase(): Promise<TestDatabase> {
  const template = inject('template');
  const name = uniqueName();
  const dataDir = scratchFolder();
  if (POSTGRES_URL) await onPostgres(`CREATE DATABASE ${name} TEMPLATE ${template.database}`);
  else cpSync(template.dataDir, dataDir, { recursive: true });
  return {
    environment: { DATA_DIR: dataDir, DATABASE_URL: databaseUrl(name), USE_KEYCHAIN: 'false' },
    async drop() {
      if (POSTGRES_URL) await onPostgres(`DROP DATABASE ${name} WITH (FORCE)`);
      rmSync(dataDir, { recursive: true, force: true });
    },
  };
}
