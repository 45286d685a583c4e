import type { OnStop } from '../jobs/start-jobs.ts';
import { checkCombinations } from '../settings/combinations.ts';
import { disableLibraryTracing } from '../settings/environment.ts';
import type { Settings } from '../settings/settings.ts';

/** Whatever `open` takes is released in reverse: at `stop`, or at once if it throws. */
export async function startProcess<Opened>(
  settings: Settings,
  open: (onStop: OnStop) => Promise<Opened>,
): Promise<Opened & { stop(): Promise<void> }> {
  disableLibraryTracing();
  checkCombinations(settings);
  const closers: Parameters<OnStop>[0][] = [];
  async function stop(): Promise<void> {
    for (const close of closers.splice(0).toReversed()) await close();
  }
  try {
    return { ...(await open((close) => closers.push(close))), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
