import { MINUTE_MS } from '../domain/time/instant.ts';
import type { Logger } from '../ports/logger.ts';
import { backUpBeforeUpgrade } from './backups/before-upgrade.ts';
import { undoUnfinishedRestore } from './backups/set-aside.ts';
import type { Connection } from './connection.ts';
import { openEmbedded } from './embedded/embedded-database.ts';
import { openFeedEra } from './events/feed-era.ts';
import { PrismaClient, type Prisma } from './generated/prisma/client.ts';
import { InTurnAdapter } from './in-turn-adapter.ts';
import { migrate } from './migrate.ts';
import { openServer } from './server-database.ts';
import { withClient } from './with-client.ts';

export type Transaction = Prisma.TransactionClient;

export interface Database extends Connection {
  prisma: PrismaClient;
  embedded: boolean;
}

/** Connects and migrates. Above the pool, nothing differs between the two kinds of database. */
export async function openDatabase(
  location: { url: string | null; dataDir: string },
  logger: Logger,
): Promise<Database> {
  const { url, dataDir } = location;
  const connection = await (url === null ? openEmbedded(dataDir, logger) : openServer(url, logger));
  const { pool } = connection;
  try {
    await withClient(pool, (client) =>
      url === null ? backUpBeforeUpgrade(client, dataDir) : undoUnfinishedRestore(client),
    );
    await migrate(pool);
    await openFeedEra(pool, { embedded: url === null });
  } catch (error) {
    await connection.close();
    throw error;
  }
  const prisma = new PrismaClient({
    adapter: new InTurnAdapter(pool),
    // Any other format takes a stack trace at every query.
    errorFormat: 'minimal',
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
