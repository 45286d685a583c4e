import { setTimeout as sleep } from 'node:timers/promises';
import { FolderLockedError } from '../db/embedded/folder-lock.ts';
import { readEnvironment } from '../settings/environment.ts';
import { engineOf } from '../settings/model-endpoints.ts';
import { Settings } from '../settings/settings.ts';
import { recallLoans } from './database-loan.ts';
import { EXIT } from './exit-codes.ts';
import { MAX_RETRIES, RETRY_MS } from './reach-server.ts';
import { publishAddress } from './server-address.ts';
import { stopRequested } from './signals.ts';
import { note } from './terminal.ts';

/** It waits for no holder of the database but `candor mcp`, which gives it back when asked. */
async function start(settings: Settings) {
  const { startCandor } = await import('../main.ts');
  for (let retries = 0; ; retries += 1) {
    try {
      return await startCandor(settings);
    } catch (error) {
      const locked = error instanceof FolderLockedError && retries < MAX_RETRIES;
      if (!locked || !(await recallLoans(settings))) throw error;
      if (retries === 0) note('An MCP client has the database open. Waiting for it to hand over.');
      await sleep(RETRY_MS);
    }
  }
}

export async function serve(): Promise<number> {
  const settings = new Settings(readEnvironment());
  const candor = await start(settings);
  const stopping = stopRequested();
  // On a Postgres server the data folder may not be writable, and commands then start their own.
  const withdraw = await publishAddress(settings, candor.url).catch(() => undefined);
  console.log(
    [
      `Candor is ready at ${candor.url}`,
      `  API and GraphiQL  ${candor.url}/graphql`,
      `  MCP               ${candor.url}/mcp`,
      `  Market data       ${candor.desk.marketSourceName ?? 'the demo market only'}`,
      `  Engine            ${engineOf(settings) === 'RULES' ? 'RULES (no model is set)' : 'a model'}`,
    ].join('\n'),
  );
  await stopping;
  await withdraw?.();
  await candor.stop();
  return EXIT.done;
}
