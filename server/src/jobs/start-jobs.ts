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
import { startOrderWatch } from './order-watch.ts';
import { startRunWorkers } from './run-workers.ts';
import { startScanSchedule } from './scan-schedule.ts';
import { startScanWorker } from './scan-worker.ts';
import { startThesisWatch } from './thesis-watch.ts';

/** How long runs in flight get to finish at shutdown. Any that do not go on at the next start. */
const DRAIN_MS = 5 * SECOND_MS;

/** Takes what to do at shutdown, which is done in reverse. */
export type OnStop = (close: () => void | Promise<void>) => void;

/** The queues' workers and, on a server, the schedules. */
export async function startJobs(
  desk: Desk,
  { scope, embedded }: { scope: RunScope; embedded: boolean },
  onStop: OnStop,
): Promise<void> {
  const executor = await openRunExecutor(desk);
  onStop(() => executor.idle());
  onStop(() => desk.queue.boss.stop({ timeout: DRAIN_MS }));
  const workers = await startRunWorkers(desk, executor, desk.settings.get(FIELDS.runConcurrency));
  onStop(workers.stopLooking);
  onStop((await startScanWorker(desk)).stop);
  onStop((await startBacktestWorker(desk)).stop);
  if (scope === 'all runs') {
    onStop(startScanSchedule(desk).stop);
    onStop(startThesisWatch(desk).stop);
    onStop(startGradingPass(desk).stop);
    onStop(startCleanUp(desk).stop);
    const orderWatch = startOrderWatch(desk);
    onStop(orderWatch.stop);
    onStop((await startAutopilot(desk, orderWatch.reconciled)).stop);
    onStop(startImportSweep(desk, embedded).stop);
    desk.tradedMarkets.watch();
    desk.memories.watch();
  }
}
