import type { PGlite } from '@electric-sql/pglite';
import { Pool } from 'pg';
import { MemorySocket } from './memory-socket.ts';
import { SharedSession } from './shared-session.ts';

/** A real `pg.Pool` over one PGlite, so that everything above it is the same as on a server. */
export function createPglitePool(database: PGlite): Pool {
  const session = new SharedSession(database);
  return new Pool({
    user: 'postgres',
    database: 'postgres',
    ssl: false,
    max: 20,
    stream: () => new MemorySocket(session),
  });
}
