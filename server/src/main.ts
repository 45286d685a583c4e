// A server: the desk, with its ways in. `wiring/` joins the adapters to the services.
import type { RunScope } from './db/queue.ts';
import { openListener } from './http/listener.ts';
import { createRoutes } from './http/routes.ts';
import { startBackups } from './jobs/backups.ts';
import { startJobs } from './jobs/start-jobs.ts';
import type { Desk } from './services/desk.ts';
import { FIELDS } from './settings/fields.ts';
import type { Settings } from './settings/settings.ts';
import { signInOf } from './settings/sign-in.ts';
import { openDesk } from './wiring/desk.ts';
import { startProcess } from './wiring/lifetime.ts';
import { openStorage } from './wiring/storage.ts';

export interface Candor {
  url: string;
  desk: Desk;
  stop(): Promise<void>;
}

/** Resolves once the server is ready. Throws `SetupError`, having released all that it took. */
export function startCandor(settings: Settings, scope: RunScope = 'all runs'): Promise<Candor> {
  return startProcess(settings, async (onStop) => {
    const listener = await openListener(
      settings.get(FIELDS.host),
      settings.get(FIELDS.port),
      signInOf(settings),
    );
    onStop(() => listener.close());
    const storage = await openStorage(settings, onStop);
    const desk = await openDesk(storage, scope, onStop);
    const routes = await createRoutes(desk, storage);
    onStop(() => routes.close());
    onStop(() => desk.events.letRunsBeHeard());
    onStop(() => desk.incognito.dropAll());

    await startJobs(desk, { scope, embedded: storage.database.embedded }, onStop);
    onStop(startBackups(desk, storage.database, scope).stop);
    onStop(routes.drain);
    listener.serve(routes);
    return { url: listener.url, desk };
  });
}
