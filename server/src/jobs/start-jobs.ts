import type { RunScope } from '../db/queue.ts';
import { SECOND_MS } from '../domain/time/instant.ts';
import type { Desk } from '../services/desk.ts';
import { openRunExecutor } from '../services/runs/run-executor.ts';
import { FIELDS } from '../settings/fields.ts';
import { startAutopilot } from './autopilot.ts';
import { startBacktestWorker } from './backtest-worker.ts';
import { startCleanUp } from './clean-up.ts';
import { startGradingPass } from './grading-pass.ts';
import { startImportSweep } from './import-sweep.ts';
import { startMarketWatch } from './market-watch.ts';
import { startOrderWatch } from './order-watch.ts';
import { startRunWorkers } from './run-workers.ts';
import { startScanSchedule } from './scan-schedule.ts';
import { startScanWorker } from './scan-worker.ts';
import { startThesisWatch } from './thesis-watch.ts';
import { startWebhooks } from './webhooks.ts';

/** Takes what to do at shutdown, which is done in reverse. */
export type OnStop = (close: () => void | Promise<void>) => void;

/** The queues' workers and, unless it serves one command, the schedules. Any number of processes may. */
export async function startJobs(
  desk: Desk,
  { scope, embedded }: { scope: RunScope; embedded: boolean },
  onStop: OnStop,
): Promise<void> {
  // Whoever stores or deletes a memory has the index follow before it answers.
  if (scope !== 'own runs') desk.memories.watch();
  if (scope === 'no runs') return onStop(() => desk.queue.boss.stop());
  const executor = await openRunExecutor(desk);
  onStop(() => executor.idle());
  const drainMs = desk.settings.get(FIELDS.drainSeconds) * SECOND_MS;
  onStop(() => desk.queue.boss.stop({ timeout: drainMs }));
  const workers = await startRunWorkers(desk, executor, desk.settings.get(FIELDS.runConcurrency));
  onStop((await startScanWorker(desk)).stop);
  onStop((await startBacktestWorker(desk)).stop);
  if (scope === 'all runs') {
    onStop(startScanSchedule(desk).stop);
    onStop(startThesisWatch(desk).stop);
    onStop(startGradingPass(desk).stop);
    onStop((await startWebhooks(desk)).stop);
    onStop(startCleanUp(desk).stop);
    const orderWatch = startOrderWatch(desk);
    onStop(orderWatch.stop);
    onStop((await startAutopilot(desk, orderWatch.reconciled)).stop);
    onStop(startImportSweep(desk, embedded).stop);
    onStop(startMarketWatch(desk).stop);
  }
  onStop(workers.stopTaking);
}
