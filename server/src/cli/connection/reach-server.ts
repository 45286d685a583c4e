import { setTimeout as sleep } from 'node:timers/promises';
import { FolderLockedError } from '../../db/embedded/folder-lock.ts';
import { SetupError } from '../../domain/failures/setup-error.ts';
import { isLoopback } from '../../domain/network/loopback.ts';
import type { Candor } from '../../main.ts';
import { readEnvironment } from '../../settings/environment.ts';
import { FIELDS } from '../../settings/fields.ts';
import { Settings } from '../../settings/settings.ts';
import { recallLoans } from './database-loan.ts';
import { findServer } from './server-address.ts';
import { note } from '../terminal.ts';

/** A minute in all: long enough for a server that is starting, or for another command. */
export const RETRY_MS = 500;
export const MAX_RETRIES = 120;

/** With `stop` and `desk` when it is this process's own. */
export type ReachedServer = Pick<Candor, 'url'> &
  Partial<Candor> & { /** An API key, or the operator's token. */ token?: string };

/** Whatever the settings say, only whoever has its token may use a command's own server. */
const OWN_SERVER = { HOST: undefined, PORT: '0', SIGN_IN: 'true' };

export function authorizationOf({ token }: Pick<ReachedServer, 'token'>): Record<string, string> {
  return token === undefined ? {} : { Authorization: `Bearer ${token}` };
}

/** The server that has the database open or, when there is none, one that lasts for this command. */
export async function reachAsOperator(
  environment = readEnvironment(),
  signal?: AbortSignal,
): Promise<ReachedServer> {
  for (let retries = 0; ; retries += 1) {
    const running = await findServer(new Settings(environment));
    if (running) return running;
    const { startCandor } = await import('../../main.ts');
    try {
      const own = await startCandor(new Settings({ ...environment, ...OWN_SERVER }), 'own runs');
      return { ...own, token: own.desk.accounts.operatorToken };
    } catch (error) {
      if (!(error instanceof FolderLockedError) || retries === MAX_RETRIES) throw error;
      if (retries === 0) note('Another Candor process has the database open. Waiting for it.');
      await recallLoans(new Settings(environment));
      await sleep(RETRY_MS, null, { signal });
    }
  }
}

/** As `reachAsOperator`, unless CANDOR_URL names another server or CANDOR_API_KEY another user. */
export async function reachServer(
  environment = readEnvironment(),
  signal?: AbortSignal,
): Promise<ReachedServer> {
  const settings = new Settings(environment);
  const [url, key] = [settings.get(FIELDS.commandUrl), settings.get(FIELDS.commandKey)];
  if (url !== null && settings.get(FIELDS.offline) && !isLoopback(new URL(url).hostname))
    throw new SetupError('CANDOR_URL is not a loopback address, and OFFLINE is true. Unset one.');
  const server = url === null ? await reachAsOperator(environment, signal) : { url };
  return key === null ? server : { ...server, token: key };
}
