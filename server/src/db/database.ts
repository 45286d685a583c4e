import { PrismaPg } from '@prisma/adapter-pg';
import { Pool } from 'pg';
import { SetupError } from '../domain/failures/setup-error.ts';
import { MINUTE_MS, SECOND_MS } from '../domain/time/instant.ts';
import type { Logger } from '../ports/logger.ts';
import { openEmbedded, type Connection } from './embedded/embedded-database.ts';
import { PrismaClient, type Prisma } from './generated/prisma/client.ts';
import { migrate } from './migrate.ts';

export type Transaction = Prisma.TransactionClient;

export interface Database extends Connection {
  prisma: PrismaClient;
  embedded: boolean;
}

async function openServer(connectionString: string): Promise<Connection> {
  const pool = new Pool({
    connectionString,
    max: 20,
    keepAlive: true,
    connectionTimeoutMillis: 15 * SECOND_MS,
    // Prisma's adapter writes and reads times without their offset.
    options: '-c TimeZone=UTC',
  });
  try {
    (await pool.connect()).release(true);
  } catch (error) {
    await pool.end();
    const reason = (error instanceof Error && error.message) || 'no connection';
    throw new SetupError(`Cannot reach Postgres (${reason}). Correct DATABASE_URL, or unset it.`);
  }
  return { pool, close: () => pool.end() };
}

/** Connects and migrates. Above the pool, nothing differs between the two kinds of database. */
export async function openDatabase(
  location: { url: string | null; dataDir: string },
  logger: Logger,
): Promise<Database> {
  const { url, dataDir } = location;
  const connection = await (url === null ? openEmbedded(dataDir, logger) : openServer(url));
  const { pool } = connection;
  // Without listeners, a connection that breaks between two statements would end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) =>
    client.on('error', (err) => logger.warn({ err }, 'A database connection broke')),
  );
  try {
    await migrate(pool);
  } catch (error) {
    await connection.close();
    throw error;
  }
  const prisma = new PrismaClient({
    adapter: new PrismaPg(pool),
    // On the embedded database every transaction waits for all those before it.
    transactionOptions: { maxWait: MINUTE_MS, timeout: MINUTE_MS },
  });
  return {
    pool,
    prisma,
    embedded: url === null,
    async close() {
      await prisma.$disconnect();
      await connection.close();
    },
  };
}
