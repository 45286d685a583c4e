import { readEnvironment } from '../settings/environment.ts';
import { engineOf } from '../settings/model-endpoints.ts';
import { Settings } from '../settings/settings.ts';
import { EXIT } from './exit-codes.ts';
import { publishAddress } from './server-address.ts';
import { stopRequested } from './signals.ts';

export async function serve(): Promise<number> {
  const settings = new Settings(readEnvironment());
  const { startCandor } = await import('../main.ts');
  const candor = await startCandor(settings);
  const stopping = stopRequested();
  // On a Postgres server the data folder may not be writable, and commands then start their own.
  const withdraw = await publishAddress(settings, candor.url).catch(() => undefined);
  console.log(
    [
      `Candor is ready at ${candor.url}`,
      `  API and GraphiQL  ${candor.url}/graphql`,
      `  Market data       ${candor.desk.marketSourceName ?? 'the demo market only'}`,
      `  Engine            ${engineOf(settings) === 'RULES' ? 'RULES (no model is set)' : 'a model'}`,
    ].join('\n'),
  );
  await stopping;
  await withdraw?.();
  await candor.stop();
  return EXIT.done;
}
