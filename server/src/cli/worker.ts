import { SetupError } from '../domain/failures/setup-error.ts';
import { readEnvironment } from '../settings/environment.ts';
import { FIELDS } from '../settings/fields.ts';
import { Settings } from '../settings/settings.ts';
import { deskLines } from './desk-lines.ts';
import { EXIT } from './exit-codes.ts';
import { stopRequested } from './signals.ts';

const NEEDS_POSTGRES =
  'A worker needs a Postgres server, since only one process can open the embedded database. Set DATABASE_URL, or run `candor serve`, which does the work itself.';

export async function worker({ port }: { port?: number }): Promise<number> {
  const settings = new Settings(readEnvironment());
  if (settings.get(FIELDS.databaseUrl) === null) throw new SetupError(NEEDS_POSTGRES);
  const { startWorker } = await import('../wiring/worker.ts');
  const { url, desk, stop } = await startWorker(settings, port ?? null);
  const stopping = stopRequested();
  console.log(
    [
      url === null ? 'The worker is ready' : `The worker is ready at ${url}`,
      `  Runs at once      ${settings.get(FIELDS.runConcurrency)}`,
      ...deskLines(desk),
    ].join('\n'),
  );
  await stopping;
  await stop();
  return EXIT.done;
}
