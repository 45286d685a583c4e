import { constants, cp, rename, rm } from 'node:fs/promises';
import type pg from 'pg';
import { withClient } from '../with-client.ts';
import { clusterOf } from './embedded-database.ts';

export const COPYING = '.copying';

/**
 * Copies the open database's folder. An open transaction holds its only session, so no file changes
 * meanwhile. Reading the rows out here would hold it many times as long: another process reads the copy.
 */
export async function copyCluster(pool: pg.Pool, dataDir: string, copy: string): Promise<void> {
  const draft = copy + COPYING;
  try {
    await withClient(pool, async (client) => {
      await client.query('BEGIN; CHECKPOINT');
      const mode = constants.COPYFILE_FICLONE; // Instant where the file system can share blocks.
      await cp(clusterOf(dataDir).folder, draft, { recursive: true, mode });
      await client.query('COMMIT');
    });
    await rename(draft, copy);
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}
