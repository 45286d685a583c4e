import { mkdir, readdir, rm, stat } from 'node:fs/promises';
import path from 'node:path';
import { DAY_MS, type Instant } from '../../domain/time/instant.ts';
import { REASONS, type Reason } from './backup-file.ts';
import { PARTIAL } from './write-file.ts';

/** Of the backups made before an upgrade, and of those made before a restore. */
export const SAFETY_BACKUPS_KEPT = 3;

const NAME = /^candor-(\d{4}-\d\d-\d\d)T(\d\d)(\d\d)(\d\d\.\d{3})Z-([a-z-]+)\.backup\.gz$/;

export interface ListedBackup {
  file: string;
  reason: Reason;
  at: Instant;
  bytes: number;
}

export const backupFolderOf = (dataDir: string) => path.resolve(dataDir, 'backups');

/** For copies of the embedded database that are being backed up, and requests for them. */
export const workFolderOf = (dataDir: string) => path.join(backupFolderOf(dataDir), '.work');

/** Without colons, which Windows forbids in a name. */
export const timeInName = () => new Date().toISOString().replaceAll(':', '');

export const backupName = (reason: Reason) => `candor-${timeInName()}-${reason}.backup.gz`;

export async function newBackupFile(dataDir: string, reason: Reason): Promise<string> {
  await mkdir(backupFolderOf(dataDir), { recursive: true, mode: 0o700 });
  return path.join(backupFolderOf(dataDir), backupName(reason));
}

async function filesIn(folder: string) {
  const names = await readdir(folder).catch((error: NodeJS.ErrnoException) =>
    error.code === 'ENOENT' ? [] : Promise.reject(error),
  );
  const files = await Promise.all(
    names.map(async (name) => {
      const file = path.join(folder, name);
      const stats = await stat(file).catch(() => null);
      return stats ? [{ name, file, stats }] : [];
    }),
  );
  return files.flat();
}

/** The newest first. A file that has been renamed is its owner's, and is neither listed nor pruned. */
export async function listBackups(dataDir: string, only?: Reason): Promise<ListedBackup[]> {
  const backups = (await filesIn(backupFolderOf(dataDir))).flatMap(({ name, file, stats }) => {
    const [, day, hours, minutes, seconds, word] = NAME.exec(name) ?? [];
    const reason = REASONS.find((one) => one === word);
    const at = Date.parse(`${day}T${hours}:${minutes}:${seconds}Z`);
    return reason && reason === (only ?? reason) && at
      ? { file, reason, at, bytes: stats.size }
      : [];
  });
  return backups.toSorted((one, other) => other.at - one.at);
}

/** One that is dated in the future, by a clock that was wrong, pushes no other out. */
export async function pruneBackups(dataDir: string, reason: Reason, kept: number): Promise<void> {
  const backups = (await listBackups(dataDir, reason)).filter(({ at }) => at <= Date.now());
  for (const { file } of backups.slice(kept)) await rm(file, { force: true });
}

/** What a killed backup left behind. */
export async function removeLeftovers(dataDir: string): Promise<void> {
  const drafts = (await filesIn(backupFolderOf(dataDir))).filter(({ name }) =>
    name.endsWith(PARTIAL),
  );
  for (const { file, stats } of [...drafts, ...(await filesIn(workFolderOf(dataDir)))])
    if (stats.mtimeMs < Date.now() - DAY_MS) await rm(file, { recursive: true, force: true });
}
