import { SetupError } from '../domain/failures/setup-error.ts';
import { openListener } from '../http/listener.ts';
import { startJobs } from '../jobs/start-jobs.ts';
import { FIELDS } from '../settings/fields.ts';
import type { Settings } from '../settings/settings.ts';
import { signInOf } from '../settings/sign-in.ts';
import { openDesk } from './desk.ts';
import { startProcess } from './lifetime.ts';
import { openStorage } from './storage.ts';

const NEEDS_POSTGRES =
  'A worker needs a Postgres server, since only one process can open the embedded database. Set DATABASE_URL, or run `candor serve`, which does the work itself.';

/** The queues and schedules, with no app or API. A `port` serves only its health and metrics. */
export async function startWorker(settings: Settings, port: number | null) {
  if (settings.get(FIELDS.databaseUrl) === null) throw new SetupError(NEEDS_POSTGRES);
  return startProcess(settings, async (onStop) => {
    const listener =
      port === null
        ? null
        : await openListener(settings.get(FIELDS.host), port, signInOf(settings));
    onStop(() => listener?.close());
    const storage = await openStorage(settings, onStop);
    const { desk } = await openDesk(storage, 'all runs', onStop);
    await startJobs(desk, { scope: 'all runs', embedded: false }, onStop);
    return { url: listener?.url ?? null, desk };
  });
}
