import type pg from 'pg';
import type { Logger } from '../ports/logger.ts';

export interface Connection {
  pool: pg.Pool;
  close(): Promise<void>;
}

/** Without listeners, a connection that breaks between two statements would end the process. */
export function surviveBreaks(pool: pg.Pool, logger: Logger): pg.Pool {
  pool.on('error', () => {});
  pool.on('connect', (client) =>
    client.on('error', (err) => logger.warn({ err }, 'A database connection broke')),
  );
  return pool;
}
