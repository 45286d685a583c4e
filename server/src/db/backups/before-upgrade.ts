import { rm } from 'node:fs/promises';
import { isDeepStrictEqual } from 'node:util';
import type pg from 'pg';
import { SetupError } from '../../domain/failures/setup-error.ts';
import { missingFrom, readHistory, readMigrations } from '../migrate.ts';
import { reasonOf } from './backup-file.ts';
import { listBackups, newBackupFile, pruneBackups, SAFETY_BACKUPS_KEPT } from './backup-folder.ts';
import { dump } from './dump.ts';
import { readHeader } from './read-file.ts';

const reason = 'before-upgrade';

/** If there is data and a migration is due. Throws `SetupError`, so that none runs without its backup. */
export async function backUpBeforeUpgrade(client: pg.ClientBase, dataDir: string): Promise<void> {
  const history = await readHistory(client);
  if (history.length === 0 || missingFrom(history, readMigrations()).length === 0) return;
  try {
    const earlier = await listBackups(dataDir, reason);
    await dump(client, { file: await newBackupFile(dataDir, reason), reason });
    // A migration that fails at every start must not push out the backup that the last release can read.
    for (const { file } of earlier) {
      const header = await readHeader(file).catch(() => null);
      if (isDeepStrictEqual(header?.migrations, history)) await rm(file);
    }
    await pruneBackups(dataDir, reason, SAFETY_BACKUPS_KEPT);
  } catch (error) {
    throw new SetupError(
      `Cannot back the database up before upgrading it (${reasonOf(error)}). It has not been changed. Put that right, and start Candor again.`,
    );
  }
}
