// Vitest's global set-up: one migrated and seeded database, which each test server copies.
import { appendFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { TestProject } from 'vitest/node';
import { startCandor } from '../../src/main.ts';
import { Settings } from '../../src/settings/settings.ts';
import { databaseUrl, onPostgres, POSTGRES_URL, uniqueName } from './postgres.ts';

declare module 'vitest' {
  interface ProvidedContext {
    template: { scratchDir: string; dataDir: string; database: string };
  }
}

export default async function createTemplate(project: TestProject): Promise<() => Promise<void>> {
  const scratchDir = mkdtempSync(path.join(tmpdir(), 'candor-test-'));
  const template = {
    scratchDir,
    dataDir: path.join(scratchDir, 'template'),
    database: uniqueName(),
  };
  if (POSTGRES_URL) await onPostgres(`CREATE DATABASE ${template.database}`);
  const environment = {
    OFFLINE: 'true',
    PORT: '0',
    DATA_DIR: template.dataDir,
    DATABASE_URL: databaseUrl(template.database),
  };
  await (await startCandor(new Settings(environment))).stop();
  if (!POSTGRES_URL) {
    // PGlite clears its buffers at each start, and the usual 128 MB take a quarter of that start.
    const settings = path.join(template.dataDir, 'database/postgresql.auto.conf');
    appendFileSync(settings, 'shared_buffers = 16MB\n');
  }
  project.provide('template', template);
  return async () => {
    rmSync(scratchDir, { recursive: true, force: true });
    if (POSTGRES_URL) await onPostgres(`DROP DATABASE ${template.database}`);
  };
}
