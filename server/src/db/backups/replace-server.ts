import { setTimeout as sleep } from 'node:timers/promises';
import type { ClientBase } from 'pg';
import { SetupError } from '../../domain/failures/setup-error.ts';
import type { Logger } from '../../ports/logger.ts';
import { readHistory } from '../migrate.ts';
import { APPLICATION_NAME, openServer } from '../server-database.ts';
import { withClient } from '../with-client.ts';
import { dump } from './dump.ts';
import type { Replacement } from './replacement.ts';
import {
  dropAside,
  requireOwnDatabase,
  RESTORE_LOCK,
  setAside,
  undoUnfinishedRestore,
} from './set-aside.ts';

/** The connections of a process that has just stopped take a moment to go. */
const LOOKS = 10;
const LOOK_EVERY_MS = 100;

/** A running Candor always has one, for its notifications. Earlier releases give theirs no name. */
async function countOthers(client: ClientBase): Promise<number> {
  const { rows } = await client.query(
    `SELECT FROM pg_stat_activity
     WHERE datname = current_database() AND pid <> pg_backend_pid() AND usename IS NOT NULL
       AND (usename = session_user OR application_name = $1)`,
    [APPLICATION_NAME],
  );
  return rows.length;
}

/** Once it holds the lock, no Candor can start. */
async function claim(client: ClientBase): Promise<void> {
  for (let looks = 0; looks < LOOKS; looks++) {
    const lock = await client.query('SELECT WHERE pg_try_advisory_lock($1)', [RESTORE_LOCK]);
    if (lock.rowCount === 1 && (await countOthers(client)) === 0) return;
    await sleep(LOOK_EVERY_MS);
  }
  throw new SetupError(
    "The database is in use. Stop every server and worker, and close other connections under Candor's role.",
  );
}

/** All on one connection, so that nothing can go on after the lock is lost. Gives the file of what was there. */
export async function replaceOnServer(
  url: string,
  logger: Logger,
  { requireConsent, safetyFile, build }: Replacement,
): Promise<string | null> {
  const server = await openServer(url, logger);
  return withClient(server.pool, async (client) => {
    await claim(client);
    await client.query('SET statement_timeout = 0');
    await undoUnfinishedRestore(client);
    await requireOwnDatabase(client);
    let file = null;
    if ((await readHistory(client)).length > 0) {
      requireConsent();
      file = await safetyFile();
      await dump(client, { file, reason: 'before-restore' });
    }
    try {
      await setAside(client);
      await build(client);
      await dropAside(client);
    } catch (error) {
      // If this fails too, the next process to connect does it.
      await client
        .query('ROLLBACK')
        .then(() => undoUnfinishedRestore(client))
        .catch(() => {});
      throw error;
    }
    return file;
  }).finally(() => server.close());
}
