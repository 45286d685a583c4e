import { ABANDONED_RUNS_QUEUE, RUNS_QUEUE, type Queue, type RunJob } from '../db/queue.ts';
import type { RunExecutor } from '../services/runs/run-executor.ts';

async function startRunWorker({ boss, ownPriority }: Queue, executor: RunExecutor): Promise<void> {
  const only = ownPriority === null ? {} : { minPriority: ownPriority, maxPriority: ownPriority };
  const workerId: string = await boss.work<RunJob>(
    RUNS_QUEUE,
    { notifyPollingIntervalSeconds: 2, ...only },
    async (jobs) => {
      try {
        for (const job of jobs) await executor.execute(job.data.runId, job.signal);
      } finally {
        // A worker takes one job for each notification, and would then sleep while others still wait.
        boss.notifyWorker(workerId);
      }
    },
  );
}

export async function startRunWorkers(
  queue: Queue,
  executor: RunExecutor,
  concurrency: number,
): Promise<void> {
  // Not `localConcurrency`, whose workers share one id that wakes only the first of them.
  await Promise.all(Array.from({ length: concurrency }, () => startRunWorker(queue, executor)));
  await queue.boss.work<RunJob>(ABANDONED_RUNS_QUEUE, async (jobs) => {
    for (const job of jobs) await executor.abandon(job.data.runId);
  });
}
