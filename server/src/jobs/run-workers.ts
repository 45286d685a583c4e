import { ownJobsOf, QUEUES, subjectOf, type QueuedJob } from '../db/queue.ts';
import { SECOND_MS } from '../domain/time/instant.ts';
import type { Desk } from '../services/desk.ts';
import type { RunExecutor } from '../services/runs/run-executor.ts';

/** Nothing announces a job that comes back from a dead worker. */
const LOOK_EVERY_MS = SECOND_MS;
/** Workers look when woken, so their own polling is as good as off. */
const OWN_POLLING_SECONDS = 3600;

/**
 * pg-boss would wake every worker for each job, and their empty fetches would delay its first steps.
 * So one idle worker is woken at a time, and one that finds a job wakes the next. A worker is made
 * only when none is idle.
 */
export async function startRunWorkers(
  { queue, notifications, logger }: Pick<Desk, 'queue' | 'notifications' | 'logger'>,
  executor: RunExecutor,
  concurrency: number,
): Promise<{ stopTaking: () => Promise<void> }> {
  const { boss } = queue;
  const idle = new Set<string>();
  let unmade = concurrency;

  function wakeOne(): void {
    const [workerId] = idle;
    if (workerId !== undefined) boss.notifyWorker(workerId);
    else if (unmade > 0)
      startWorker().catch((err: unknown) => logger.warn({ err }, 'Cannot start a worker'));
  }

  async function startWorker(): Promise<void> {
    unmade -= 1;
    const workerId: string = await boss.work<QueuedJob>(
      'runs',
      { pollingIntervalSeconds: OWN_POLLING_SECONDS, ...ownJobsOf(queue) },
      async (jobs) => {
        idle.delete(workerId);
        wakeOne();
        try {
          for (const job of jobs) await executor.execute(subjectOf('runs', job.data), job.signal);
        } finally {
          idle.add(workerId);
          boss.notifyWorker(workerId);
        }
      },
    );
    idle.add(workerId);
  }

  await startWorker();
  await notifications.listen(QUEUES.runs.channel, { onNotification: wakeOne });
  await boss.work<QueuedJob>(QUEUES.runs.abandoned, async (jobs) => {
    for (const job of jobs) await executor.abandon(subjectOf('runs', job.data));
  });
  const timer = setInterval(wakeOne, LOOK_EVERY_MS);
  return {
    /** Runs in flight go on. */
    async stopTaking() {
      unmade = 0;
      clearInterval(timer);
      await boss.offWork('runs', { wait: false });
    },
  };
}
