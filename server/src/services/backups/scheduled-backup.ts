import { execFile } from 'node:child_process';
import { rm, stat } from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import type pg from 'pg';
import {
  listBackups,
  newBackupFile,
  pruneBackups,
  removeLeftovers,
} from '../../db/backups/backup-folder.ts';
import { makeWorkFolder, newCopyPath } from '../../db/backups/copy-requests.ts';
import { copyCluster } from '../../db/embedded/copy-cluster.ts';
import { clusterOf } from '../../db/embedded/embedded-database.ts';
import { HOUR_MS, type Instant } from '../../domain/time/instant.ts';
import { dataDirOf } from '../../settings/data-dir.ts';
import { FIELDS } from '../../settings/fields.ts';
import type { Settings } from '../../settings/settings.ts';

/** A new database has nothing to save yet. */
const FIRST_AFTER_MS = HOUR_MS;
const TIMEOUT_MS = 6 * HOUR_MS;

/** Built, or as source under `pnpm dev`. */
const PROGRAM = path.join(
  import.meta.dirname,
  `../../db/backups/dump-program${path.extname(import.meta.filename)}`,
);

/** The files are the schedule's only record, so that it holds across restarts and restores. */
async function dueAt(dataDir: string, intervalMs: number): Promise<Instant> {
  const last = (await listBackups(dataDir, 'scheduled')).find(({ at }) => at <= Date.now());
  if (last) return last.at + intervalMs;
  const made = await stat(path.join(clusterOf(dataDir).folder, 'PG_VERSION'));
  return made.mtimeMs + FIRST_AFTER_MS;
}

/** For the embedded database, which `pool` has open. */
export async function backUpIfDue(
  pool: pg.Pool,
  settings: Settings,
  signal: AbortSignal,
): Promise<void> {
  const dataDir = dataDirOf(settings);
  await removeLeftovers(dataDir);
  const hours = settings.get(FIELDS.backupIntervalHours);
  if (hours === 0 || Date.now() < (await dueAt(dataDir, hours * HOUR_MS))) return;
  await makeWorkFolder(dataDir);
  const copy = newCopyPath(dataDir);
  const file = await newBackupFile(dataDir, 'scheduled');
  try {
    await copyCluster(pool, dataDir, copy);
    const args = [...process.execArgv, PROGRAM, copy, file];
    await promisify(execFile)(process.execPath, args, { signal, timeout: TIMEOUT_MS });
  } catch (error) {
    if (signal.aborted) return;
    throw error;
  } finally {
    await rm(copy, { recursive: true, force: true, maxRetries: 3 });
  }
  await pruneBackups(dataDir, 'scheduled', settings.get(FIELDS.backupsKept));
}
