import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import path from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { vector } from '@electric-sql/pglite-pgvector';
import type pg from 'pg';
import type { Logger } from '../../ports/logger.ts';
import { lockFolder } from './folder-lock.ts';
import { createPglitePool } from './pglite-pool.ts';
import { scheduleUpkeep } from './upkeep.ts';

export interface Connection {
  pool: pg.Pool;
  close(): Promise<void>;
}

/** Made aside and then renamed, so that a first start that is interrupted leaves no half database. */
async function createCluster(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  await rename(draft, folder);
}

export async function openEmbedded(dataDir: string, logger: Logger): Promise<Connection> {
  const lock = lockFolder(dataDir);
  try {
    const folder = path.join(dataDir, 'database');
    if (!existsSync(folder)) await createCluster(folder);
    const database = await PGlite.create(folder, { extensions: { vector } });
    await database.exec(`SET TIME ZONE 'UTC'`); // As on a server: see `openServer`.
    const pool = createPglitePool(database);
    const upkeep = scheduleUpkeep(pool, logger);
    return {
      pool,
      async close() {
        upkeep.stop();
        await pool.end();
        await database.close();
        lock.release();
      },
    };
  } catch (error) {
    lock.release();
    throw error;
  }
}
