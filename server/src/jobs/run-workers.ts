import type { Notifications } from '../db/notifications.ts';
import {
  ABANDONED_RUNS_QUEUE,
  RUNS_CHANNEL,
  RUNS_QUEUE,
  type Queue,
  type RunJob,
} from '../db/queue.ts';
import { SECOND_MS } from '../domain/time/instant.ts';
import type { RunExecutor } from '../services/runs/run-executor.ts';

/** Nothing announces a job that comes back from a dead worker. */
const LOOK_EVERY_MS = SECOND_MS;
/** Workers look when woken, so their own polling is as good as off. */
const OWN_POLLING_SECONDS = 3600;

/**
 * pg-boss would wake every worker for each job, and their empty fetches would delay its first steps.
 * So one idle worker is woken at a time, and one that finds a job wakes the next.
 */
export async function startRunWorkers(
  { queue: { boss, ownPriority }, notifications }: { queue: Queue; notifications: Notifications },
  executor: RunExecutor,
  concurrency: number,
): Promise<{ stopLooking: () => void }> {
  const idle = new Set<string>();
  function wakeOne(): void {
    const [workerId] = idle;
    if (workerId !== undefined) boss.notifyWorker(workerId);
  }

  async function startWorker(): Promise<void> {
    const only = ownPriority === null ? {} : { minPriority: ownPriority, maxPriority: ownPriority };
    const workerId: string = await boss.work<RunJob>(
      RUNS_QUEUE,
      { pollingIntervalSeconds: OWN_POLLING_SECONDS, ...only },
      async (jobs) => {
        idle.delete(workerId);
        wakeOne();
        try {
          for (const job of jobs) await executor.execute(job.data.runId, job.signal);
        } finally {
          idle.add(workerId);
          boss.notifyWorker(workerId);
        }
      },
    );
    idle.add(workerId);
  }

  await notifications.listen(RUNS_CHANNEL, { onNotification: wakeOne });
  await Promise.all(Array.from({ length: concurrency }, startWorker));
  await boss.work<RunJob>(ABANDONED_RUNS_QUEUE, async (jobs) => {
    for (const job of jobs) await executor.abandon(job.data.runId);
  });
  const timer = setInterval(wakeOne, LOOK_EVERY_MS);
  return { stopLooking: () => clearInterval(timer) };
}
