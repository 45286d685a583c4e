import type { OnStop } from '../jobs/start-jobs.ts';
import { checkCombinations } from '../settings/combinations.ts';
import { disableLibraryTracing } from '../settings/environment.ts';
import { FIELDS } from '../settings/fields.ts';
import type { Settings } from '../settings/settings.ts';
import { setV8Flags } from './v8-flags.ts';

/** Whatever `open` takes is released in reverse: at `stop`, or at once if it throws. */
export async function startProcess<Opened>(
  settings: Settings,
  open: (onStop: OnStop) => Promise<Opened>,
): Promise<Opened & { stop: () => Promise<void> }> {
  disableLibraryTracing();
  setV8Flags({ embedded: settings.get(FIELDS.databaseUrl) === null });
  checkCombinations(settings);
  const closers: Parameters<OnStop>[0][] = [];
  async function stop(): Promise<void> {
    const failures: unknown[] = [];
    // One that fails, as while the database is away, must not keep the process alive.
    for (const close of closers.splice(0).toReversed())
      await Promise.resolve()
        .then(close)
        .catch((error: unknown) => failures.push(error));
    if (failures.length > 0) throw failures[0];
  }
  try {
    return { ...(await open((close) => closers.push(close))), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
