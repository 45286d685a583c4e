import { readEnvironment } from '../settings/environment.ts';
import { FIELDS } from '../settings/fields.ts';
import { Settings } from '../settings/settings.ts';
import { deskLines } from './desk-lines.ts';
import { EXIT } from './exit-codes.ts';
import { stopRequested } from './signals.ts';

export async function worker({ port }: { port?: number }): Promise<number> {
  const settings = new Settings(readEnvironment());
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
