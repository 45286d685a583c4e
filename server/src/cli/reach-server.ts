import { setTimeout as sleep } from 'node:timers/promises';
import { FolderLockedError } from '../db/embedded/folder-lock.ts';
import type { Candor } from '../main.ts';
import { readEnvironment } from '../settings/environment.ts';
import { Settings } from '../settings/settings.ts';
import { recallLoans } from './database-loan.ts';
import { findRunningServer } from './server-address.ts';
import { note } from './terminal.ts';

/** A minute in all: long enough for a server that is starting, or for another command. */
export const RETRY_MS = 500;
export const MAX_RETRIES = 120;

/** With `stop` and `desk` when it is this process's own. */
export type ReachedServer = Pick<Candor, 'url'> & Partial<Candor>;

/** The server that has the database open or, when there is none, one that lasts for this command. */
export async function reachServer(
  environment = readEnvironment(),
  signal?: AbortSignal,
): Promise<ReachedServer> {
  for (let retries = 0; ; retries += 1) {
    const url = await findRunningServer(new Settings(environment));
    if (url !== null) return { url };
    const { startCandor } = await import('../main.ts');
    try {
      return await startCandor(new Settings({ ...environment, PORT: '0' }), 'own runs');
    } catch (error) {
      if (!(error instanceof FolderLockedError) || retries === MAX_RETRIES) throw error;
      if (retries === 0) note('Another Candor process has the database open. Waiting for it.');
      await recallLoans(new Settings(environment));
      await sleep(RETRY_MS, null, { signal });
    }
  }
}
