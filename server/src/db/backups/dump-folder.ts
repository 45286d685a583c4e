import type { Logger } from '../../ports/logger.ts';
import { openCluster } from '../embedded/embedded-database.ts';
import { withClient } from '../with-client.ts';
import { dump, type Wanted } from './dump.ts';

/** For an embedded database's folder that no other process can have open. It is not migrated. */
export async function dumpFolder(folder: string, wanted: Wanted, logger: Logger): Promise<void> {
  const cluster = await openCluster(folder, logger);
  await withClient(cluster.pool, (client) => dump(client, wanted)).finally(() => cluster.close());
}
