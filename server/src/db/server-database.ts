import { Pool } from 'pg';
import { SetupError } from '../domain/failures/setup-error.ts';
import { SECOND_MS } from '../domain/time/instant.ts';
import type { Logger } from '../ports/logger.ts';
import { surviveBreaks, type Connection } from './connection.ts';

/** By which a restore sees that Candor is running. */
export const APPLICATION_NAME = 'candor';

export async function openServer(connectionString: string, logger: Logger): Promise<Connection> {
  const pool = new Pool({
    connectionString,
    application_name: APPLICATION_NAME,
    max: 20,
    keepAlive: true,
    connectionTimeoutMillis: 15 * SECOND_MS,
    // Prisma's adapter writes and reads times without their offset.
    options: '-c TimeZone=UTC',
  });
  surviveBreaks(pool, logger);
  try {
    (await pool.connect()).release(true);
  } catch (error) {
    await pool.end();
    const reason = (error instanceof Error && error.message) || 'no connection';
    throw new SetupError(`Cannot reach Postgres (${reason}). Correct DATABASE_URL, or unset it.`);
  }
  return { pool, close: () => pool.end() };
}
