import { existsSync, renameSync, rmSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import path from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { vector } from '@electric-sql/pglite-pgvector';
import { SetupError } from '../../domain/failures/setup-error.ts';
import type { Logger } from '../../ports/logger.ts';
import { surviveBreaks, type Connection } from '../connection.ts';
import { lockFolder } from './folder-lock.ts';
import { createPglitePool } from './pglite-pool.ts';
import { scheduleUpkeep } from './upkeep.ts';

/** All of its buffers are resident from the start, and the system caches the files anyway. */
const START_PARAMS = [...PGlite.defaultStartParams, '-c', 'shared_buffers=64MB'];

/** `restored` is a whole database on its way to becoming `folder`. */
export function clusterOf(dataDir: string): { folder: string; restored: string } {
  const folder = path.resolve(dataDir, 'database');
  return { folder, restored: `${folder}.restored` };
}

/** Takes the data folder, and settles a restore that was killed between its renames. */
export function lockCluster(dataDir: string): { release(): void } {
  const lock = lockFolder(dataDir);
  const { folder, restored } = clusterOf(dataDir);
  try {
    if (existsSync(folder)) rmSync(restored, { recursive: true, force: true });
    else if (existsSync(restored)) renameSync(restored, folder);
    return lock;
  } catch (error) {
    lock.release();
    throw error;
  }
}

/** Made aside and then renamed, so that a first start that is interrupted leaves no half database. */
export async function createCluster(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  await rename(draft, folder);
}

async function start(folder: string): Promise<PGlite> {
  // A Postgres that gives up sets the exit code of the whole process.
  const { exitCode } = process;
  try {
    // Without this file, PGlite would try to make a new database over what is there.
    if (!existsSync(path.join(folder, 'PG_VERSION'))) throw new Error('PG_VERSION is missing');
    return await PGlite.create(folder, { extensions: { vector }, startParams: START_PARAMS });
  } catch (cause) {
    process.exitCode = exitCode;
    throw new SetupError(
      `The database in ${folder} will not open. Check that it is yours and that the disk has room. If it is damaged, find a backup with \`candor backup --list\`, and run \`candor restore --replace FILE\`.`,
      { cause },
    );
  }
}

/** It takes no lock: see `lockCluster`. */
export async function openCluster(folder: string, logger: Logger): Promise<Connection> {
  const database = await start(folder);
  await database.exec(`SET TIME ZONE 'UTC'`); // As on a server: see `openServer`.
  const pool = surviveBreaks(createPglitePool(database), logger);
  const upkeep = scheduleUpkeep(pool, logger);
  return {
    pool,
    async close() {
      upkeep.stop();
      await pool.end();
      await database.close();
    },
  };
}

export async function openEmbedded(dataDir: string, logger: Logger): Promise<Connection> {
  const lock = lockCluster(dataDir);
  try {
    const { folder } = clusterOf(dataDir);
    if (!existsSync(folder)) await createCluster(folder);
    const cluster = await openCluster(folder, logger);
    return { pool: cluster.pool, close: () => cluster.close().then(() => lock.release()) };
  } catch (error) {
    lock.release();
    throw error;
  }
}
