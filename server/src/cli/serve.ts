import { setTimeout as sleep } from 'node:timers/promises';
import { FolderLockedError } from '../db/embedded/folder-lock.ts';
import type { RunScope } from '../db/queue.ts';
import { SetupError } from '../domain/failures/setup-error.ts';
import { readEnvironment } from '../settings/environment.ts';
import { FIELDS } from '../settings/fields.ts';
import { Settings } from '../settings/settings.ts';
import { recallLoans } from './connection/database-loan.ts';
import { deskLines } from './desk-lines.ts';
import { EXIT } from './exit-codes.ts';
import { MAX_RETRIES, RETRY_MS } from './connection/reach-server.ts';
import { publishAddress } from './connection/server-address.ts';
import { signInLines } from './sign-in-lines.ts';
import { stopRequested } from './signals.ts';
import { note } from './terminal.ts';

const NEEDS_POSTGRES =
  '--no-worker needs a Postgres server, since no worker could open the embedded database. Set DATABASE_URL, or leave the flag out.';

/** It waits for no holder of the database but `candor mcp`, which gives it back when asked. */
async function start(settings: Settings, scope: RunScope) {
  const { startCandor } = await import('../main.ts');
  for (let retries = 0; ; retries += 1) {
    try {
      return await startCandor(settings, scope);
    } catch (error) {
      const locked = error instanceof FolderLockedError && retries < MAX_RETRIES;
      if (!locked || !(await recallLoans(settings))) throw error;
      if (retries === 0) note('An MCP client has the database open. Waiting for it to hand over.');
      await sleep(RETRY_MS);
    }
  }
}

export async function serve({ worker }: { worker: boolean }): Promise<number> {
  const settings = new Settings(readEnvironment());
  if (!worker && settings.get(FIELDS.databaseUrl) === null) throw new SetupError(NEEDS_POSTGRES);
  const candor = await start(settings, worker ? 'all runs' : 'no runs');
  const stopping = stopRequested();
  // On a Postgres server the data folder may not be writable, and commands then start their own.
  const withdraw = await publishAddress(
    settings,
    candor.url,
    candor.desk.accounts.operatorToken,
  ).catch(() => undefined);
  console.log(
    [
      `Candor is ready at ${candor.url}`,
      `  API and GraphiQL  ${candor.url}/graphql`,
      `  MCP               ${candor.url}/mcp`,
      ...deskLines(candor.desk),
      ...(worker ? [] : ['  Work              waits for `candor worker`']),
      ...(await signInLines(candor)),
    ].join('\n'),
  );
  await stopping;
  await withdraw?.();
  await candor.stop();
  return EXIT.done;
}
