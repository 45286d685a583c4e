import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import type { Logger } from '../../ports/logger.ts';
import {
  clusterOf,
  createCluster,
  lockCluster,
  openCluster,
} from '../embedded/embedded-database.ts';
import { withClient } from '../with-client.ts';
import { timeInName } from './backup-folder.ts';
import { dumpFolder } from './dump-folder.ts';
import type { Replacement } from './replacement.ts';

const remove = (folder: string) => rm(folder, { recursive: true, force: true });

/**
 * Builds the new folder beside the old, and swaps them. Gives where what was there now is: a backup
 * or, when it cannot be read, the folder itself.
 */
export async function replaceEmbedded(
  dataDir: string,
  logger: Logger,
  { requireConsent, safetyFile, build }: Replacement,
): Promise<string | null> {
  const lock = lockCluster(dataDir);
  const { folder, restored } = clusterOf(dataDir);
  const draft = `${folder}.restoring`;
  try {
    const occupied = existsSync(folder);
    if (occupied) requireConsent();
    await remove(draft);
    await createCluster(draft);
    const cluster = await openCluster(draft, logger);
    await withClient(cluster.pool, build).finally(() => cluster.close());
    if (!occupied) return await rename(draft, folder).then(() => null);

    const file = await safetyFile();
    const saved = await dumpFolder(folder, { file, reason: 'before-restore' }, logger).then(
      () => true,
      () => false,
    );
    const old = `${folder}.replaced-${timeInName()}`;
    await rename(draft, restored);
    await rename(folder, old);
    await rename(restored, folder);
    if (saved) await remove(old);
    return saved ? file : old;
  } finally {
    await remove(draft).finally(() => lock.release());
  }
}
