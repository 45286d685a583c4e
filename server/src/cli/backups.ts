import { stat } from 'node:fs/promises';
import { BadFileError, reasonOf } from '../db/backups/backup-file.ts';
import { backupFolderOf, listBackups } from '../db/backups/backup-folder.ts';
import { RefusedError } from '../domain/failures/refusals.ts';
import { SetupError } from '../domain/failures/setup-error.ts';
import type { Logger } from '../ports/logger.ts';
import { dataDirOf } from '../settings/data-dir.ts';
import { readEnvironment } from '../settings/environment.ts';
import { Settings } from '../settings/settings.ts';
import { CommandError, EXIT } from './exit-codes.ts';
import { stopRequested } from './signals.ts';
import { note, print } from './terminal.ts';

export interface BackupOptions {
  list?: boolean;
  json?: boolean;
}

export interface RestoreOptions {
  replace?: boolean;
  check?: boolean;
  json?: boolean;
}

const log = ({ err }: { err?: unknown }, message: string) => note(`${message} (${reasonOf(err)}).`);
const logger: Logger = { warn: log, error: log };

const megabytes = (bytes: number) => `${Math.max(0.1, bytes / 1e6).toFixed(1)} MB`;
const minuteOf = (time: string) => `${time.slice(0, 16).replace('T', ' ')} UTC`;
const contents = ({ rowCount, createdAt }: { rowCount: number; createdAt: string }) =>
  `${rowCount.toLocaleString('en-US')} rows, as of ${minuteOf(createdAt)}`;

function report(json: boolean | undefined, result: object, lines: string[]): number {
  print(json, result, lines.join('\n'));
  return EXIT.done;
}

const failure = (what: string) => (error: unknown) => {
  if (error instanceof SetupError) throw error;
  if (error instanceof BadFileError || error instanceof RefusedError)
    throw new CommandError(error.message, EXIT.badInput);
  if (error instanceof Error && error.name === 'AbortError')
    throw new CommandError(`${what}.`, EXIT.interrupted);
  throw new CommandError(`${what} (${reasonOf(error)}).`, EXIT.failed);
};

async function list(dataDir: string, { json }: BackupOptions): Promise<number> {
  const found = await listBackups(dataDir).catch(failure('Cannot list the backups'));
  const backups = found.map(({ at, ...rest }) => ({
    ...rest,
    createdAt: new Date(at).toISOString(),
  }));
  const lines = backups.map(({ createdAt, reason, bytes, file }) =>
    [minuteOf(createdAt), reason.padEnd(14), megabytes(bytes).padStart(9), file].join('  '),
  );
  const none = `There is no backup in ${backupFolderOf(dataDir)}.`;
  return report(json, { backups }, lines.length > 0 ? lines : [none]);
}

export async function backupCommand(given: string | null, options: BackupOptions): Promise<number> {
  const settings = new Settings(readEnvironment());
  if (options.list) {
    if (given !== null) throw new CommandError('--list takes no file.', EXIT.badInput);
    return list(dataDirOf(settings), options);
  }
  const stopping = new AbortController();
  void stopRequested().then(() => stopping.abort());
  const { backUp } = await import('../services/backups/back-up.ts');
  const file = await backUp({ settings, logger }, given, stopping.signal).catch(
    failure('No backup was made'),
  );
  const { size: bytes } = await stat(file);
  return report(options.json, { file, bytes }, [`Backed up to ${file} (${megabytes(bytes)}).`]);
}

export async function restoreCommand(file: string, options: RestoreOptions): Promise<number> {
  const { checkBackup, restore } = await import('../services/backups/restore.ts');
  if (options.check) {
    const { createdAt, rowCount } = await checkBackup(file).catch(failure('Cannot check it'));
    const result = { createdAt, rowCount };
    return report(options.json, result, [`${file} is whole: ${contents(result)}.`]);
  }
  const settings = new Settings(readEnvironment());
  const result = await restore({ settings, logger }, file, options).catch(
    failure('Nothing was restored, and the data is as it was'),
  );
  return report(options.json, result, [
    `Restored ${contents(result)}.`,
    ...(result.replaced === null ? [] : [`What was there is saved in ${result.replaced}.`]),
    ...result.notices,
  ]);
}
