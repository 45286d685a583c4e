import type { ClientBase } from 'pg';
import {
  newBackupFile,
  pruneBackups,
  SAFETY_BACKUPS_KEPT,
} from '../../db/backups/backup-folder.ts';
import { load, migrationsOf } from '../../db/backups/load.ts';
import { pauseAlpacaAutopilot } from '../../db/backups/pause-trading.ts';
import { verifyBackup } from '../../db/backups/read-file.ts';
import { replaceEmbedded } from '../../db/backups/replace-embedded.ts';
import { replaceOnServer } from '../../db/backups/replace-server.ts';
import type { Replacement } from '../../db/backups/replacement.ts';
import { FolderLockedError } from '../../db/embedded/folder-lock.ts';
import { RefusedError } from '../../domain/failures/refusals.ts';
import { SetupError } from '../../domain/failures/setup-error.ts';
import type { Logger } from '../../ports/logger.ts';
import { dataDirOf } from '../../settings/data-dir.ts';
import { FIELDS } from '../../settings/fields.ts';
import type { Settings } from '../../settings/settings.ts';

export interface Restored {
  createdAt: string;
  rowCount: number;
  /** Where the data that it replaced is; null if there was none. */
  replaced: string | null;
  /** What the operator must know or do. */
  notices: string[];
}

/** Throws `BadFileError` unless this release can restore it. */
export async function checkBackup(file: string) {
  const header = await verifyBackup(file);
  migrationsOf(file, header);
  return header;
}

async function settle(client: ClientBase, leftOut: string[]): Promise<string[]> {
  const paused = await pauseAlpacaAutopilot(client);
  const { rows } = await client.query<{ name: string }>(
    'SELECT name FROM "Setting" WHERE "keychainEntry" IS NOT NULL ORDER BY name',
  );
  const keys = rows.map(({ name }) => name).join(', ');
  return [
    leftOut.length > 0 && `These are not Candor's, and were left out: ${leftOut.join(', ')}.`,
    paused && 'The autopilot is paused. Check your Alpaca account, and then resume it.',
    keys !== '' &&
      `A backup holds no key from the keychain. If Settings cannot read one, enter it again: ${keys}.`,
  ].filter((notice) => notice !== false);
}

/** All or nothing. The whole file is checked before the database is touched. */
export async function restore(
  { settings, logger }: { settings: Settings; logger: Logger },
  file: string,
  { replace = false }: { replace?: boolean } = {},
): Promise<Restored> {
  const header = await checkBackup(file);
  const dataDir = dataDirOf(settings);
  const url = settings.get(FIELDS.databaseUrl);
  const notices: string[] = [];
  const replacement: Replacement = {
    requireConsent() {
      if (replace) return;
      throw new RefusedError(
        `There is data ${url === null ? `in ${dataDir}` : 'at DATABASE_URL'} already. Add --replace to save it and put the backup in its place.`,
      );
    },
    safetyFile: () => newBackupFile(dataDir, 'before-restore'),
    async build(client) {
      notices.push(...(await settle(client, await load(client, file, header))));
    },
  };
  const replaced = await (
    url === null
      ? replaceEmbedded(dataDir, logger, replacement)
      : replaceOnServer(url, logger, replacement)
  ).catch((error: unknown) => {
    if (!(error instanceof FolderLockedError)) throw error;
    throw new SetupError(
      `The database is in use. Stop the server, command or MCP client that has ${dataDir} open.`,
    );
  });
  await pruneBackups(dataDir, 'before-restore', SAFETY_BACKUPS_KEPT).catch((err: unknown) =>
    logger.warn({ err }, 'Cannot delete old backups'),
  );
  return { createdAt: header.createdAt, rowCount: header.rowCount, replaced, notices };
}
