import { existsSync } from 'node:fs';
import { access, constants, stat } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { BadFileError, reasonOf } from '../../db/backups/backup-file.ts';
import { backupName, newBackupFile } from '../../db/backups/backup-folder.ts';
import { CopyRequest } from '../../db/backups/copy-requests.ts';
import { dumpFolder } from '../../db/backups/dump-folder.ts';
import { dump, NoDataError, type Wanted } from '../../db/backups/dump.ts';
import { readHeader } from '../../db/backups/read-file.ts';
import { undoUnfinishedRestore } from '../../db/backups/set-aside.ts';
import { clusterOf, lockCluster } from '../../db/embedded/embedded-database.ts';
import { FolderLockedError } from '../../db/embedded/folder-lock.ts';
import { openServer } from '../../db/server-database.ts';
import { withClient } from '../../db/with-client.ts';
import type { Logger } from '../../ports/logger.ts';
import { dataDirOf } from '../../settings/data-dir.ts';
import { FIELDS } from '../../settings/fields.ts';
import type { Settings } from '../../settings/settings.ts';

const LOOK_EVERY_MS = 100;

/** A folder gets a dated name. An earlier backup is replaced, and any other file never. */
async function checkedFile(given: string): Promise<string> {
  const found = await stat(given).catch(() => null);
  const isFolder = found ? found.isDirectory() : /[/\\]$/.test(given);
  const file = isFolder ? path.resolve(given, backupName('manual')) : path.resolve(given);
  if (found && !isFolder) {
    const isBackup =
      found.isFile() && (found.size === 0 || (await readHeader(file).catch(() => false)));
    if (!isBackup) throw new BadFileError(`${file} exists, and is no backup. Name another file.`);
  }
  await access(path.dirname(file), constants.W_OK).catch((error: unknown) => {
    throw new BadFileError(`Cannot write to ${path.dirname(file)} (${reasonOf(error)}).`);
  });
  return file;
}

function lockIfFree(dataDir: string) {
  try {
    return lockCluster(dataDir);
  } catch (error) {
    if (error instanceof FolderLockedError) return null;
    throw error;
  }
}

/** From the folder itself or, while another process has that open, from the copy that it makes. */
async function backUpEmbedded(dataDir: string, wanted: Wanted, logger: Logger): Promise<void> {
  const request = new CopyRequest(dataDir);
  try {
    for (;;) {
      const lock = lockIfFree(dataDir);
      const folder = lock ? clusterOf(dataDir).folder : await request.look();
      if (folder) return await dumpFolder(folder, wanted, logger).finally(() => lock?.release());
      await sleep(LOOK_EVERY_MS, null, { signal: wanted.signal });
    }
  } finally {
    await request.end();
  }
}

async function backUpServer(url: string, wanted: Wanted, logger: Logger): Promise<void> {
  const server = await openServer(url, logger);
  await withClient(server.pool, async (client) => {
    await undoUnfinishedRestore(client);
    await dump(client, wanted);
  }).finally(() => server.close());
}

/** Gives the file. It migrates nothing, so a new release can back up an old one's data as it is. */
export async function backUp(
  { settings, logger }: { settings: Settings; logger: Logger },
  given: string | null,
  signal?: AbortSignal,
): Promise<string> {
  const dataDir = dataDirOf(settings);
  const url = settings.get(FIELDS.databaseUrl);
  if (url === null && !Object.values(clusterOf(dataDir)).some(existsSync)) throw new NoDataError();
  const file = await (given === null ? newBackupFile(dataDir, 'manual') : checkedFile(given));
  const wanted = { file, reason: 'manual', signal } as const;
  await (url === null
    ? backUpEmbedded(dataDir, wanted, logger)
    : backUpServer(url, wanted, logger));
  return file;
}
