import { closeSync, mkdirSync, openSync } from 'node:fs';
import path from 'node:path';
import { tryLock } from 'fs-native-extensions';
import { SetupError } from '../../domain/failures/setup-error.ts';

export class FolderLockedError extends SetupError {}

function openLockFile(folder: string): number {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    return openSync(path.join(folder, 'lock'), 'a');
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    throw new SetupError(
      `Cannot write to ${folder} (${reason}). Set DATA_DIR to a folder of yours.`,
    );
  }
}

/**
 * Two processes on one PGlite folder lose committed rows. The operating system holds this lock, so
 * it ends the moment its process dies, and never while that process is merely busy.
 */
export function lockFolder(folder: string): { release(): void } {
  const descriptor = openLockFile(folder);
  if (!tryLock(descriptor)) {
    closeSync(descriptor);
    throw new FolderLockedError(
      `Another Candor process is using ${folder}. Stop it, or set DATA_DIR to another folder.`,
    );
  }
  return { release: () => closeSync(descriptor) };
}
