import { openListener } from '../http/listener.ts';
import { createMonitoringRoutes } from '../http/monitoring/monitoring-routes.ts';
import { startJobs } from '../jobs/start-jobs.ts';
import { FIELDS } from '../settings/fields.ts';
import type { Settings } from '../settings/settings.ts';
import { signInOf } from '../settings/sign-in.ts';
import { openDesk } from './desk.ts';
import { startProcess } from './lifetime.ts';
import { openStorage } from './storage.ts';

/** The queues and schedules, with no app or API. A `port` serves only its health and metrics. */
export function startWorker(settings: Settings, port: number | null) {
  return startProcess(settings, async (onStop) => {
    const listener =
      port === null
        ? null
        : await openListener(settings.get(FIELDS.host), port, signInOf(settings));
    onStop(() => listener?.close());
    const storage = await openStorage(settings, onStop);
    const desk = await openDesk(storage, 'all runs', onStop);
    await startJobs(desk, { scope: 'all runs', embedded: false }, onStop);
    const routes = createMonitoringRoutes(desk, storage);
    onStop(routes.drain);
    listener?.serve(routes);
    return { url: listener?.url ?? null, desk };
  });
}
