import type { PgBoss } from 'pg-boss';
import { ABANDONED_RUNS_QUEUE, RUNS_QUEUE, type RunJob } from '../db/queue.ts';
import type { RunExecutor } from '../services/runs/run-executor.ts';

async function startRunWorker(queue: PgBoss, executor: RunExecutor): Promise<void> {
  const workerId: string = await queue.work<RunJob>(
    RUNS_QUEUE,
    { notifyPollingIntervalSeconds: 2 },
    async (jobs) => {
      try {
        for (const job of jobs) await executor.execute(job.data.runId, job.signal);
      } finally {
        // A worker takes one job for each notification, and would then sleep while others still wait.
        queue.notifyWorker(workerId);
      }
    },
  );
}

export async function startRunWorkers(
  queue: PgBoss,
  executor: RunExecutor,
  concurrency: number,
): Promise<void> {
  // Not `localConcurrency`, whose workers share one id that wakes only the first of them.
  await Promise.all(Array.from({ length: concurrency }, () => startRunWorker(queue, executor)));
  await queue.work<RunJob>(ABANDONED_RUNS_QUEUE, async (jobs) => {
    for (const job of jobs) await executor.abandon(job.data.runId);
  });
}
