import { ownJobsOf, QUEUES, subjectOf, type QueueName, type QueuedJob } from '../db/queue.ts';
import type { Desk } from '../services/desk.ts';
import { CANCEL_CHANNEL } from '../services/runs/cancel-run.ts';
import type { Job } from './repeat.ts';

/** A new job is announced. Polling finds only one that has come back from a dead worker. */
const POLLING = { pollingIntervalSeconds: 5 };

interface Work {
  /** Takes it from wherever it stands to its end. Rejects if it should be tried again. */
  conduct(id: string, signal: AbortSignal): Promise<unknown>;
  /** Ends one whose every attempt was interrupted. */
  abandon(id: string): Promise<unknown>;
}

/** Works on one of a queue's jobs at a time. One that is under way at `stop` goes back to the queue. */
export async function startSoloWorker(
  { queue, notifications, logger }: Pick<Desk, 'queue' | 'notifications' | 'logger'>,
  name: QueueName,
  handlers: Work,
): Promise<Job> {
  const { boss } = queue;
  const { channel, abandoned, noun } = QUEUES[name];
  const stopping = new AbortController();
  let current: { id: string; cancel: AbortController } | undefined;

  async function work(id: string, lost: AbortSignal): Promise<void> {
    const cancel = new AbortController();
    current = { id, cancel };
    const signal = AbortSignal.any([lost, stopping.signal, cancel.signal]);
    try {
      await handlers.conduct(id, signal);
    } catch (err) {
      if (!signal.aborted) logger.error({ err }, `The ${noun} ${id} was interrupted`);
      if (!cancel.signal.aborted) throw err;
    }
  }

  const wake = () => boss.notifyWorker(workerId);
  const workerId: string = await boss.work<QueuedJob>(
    name,
    { ...POLLING, ...ownJobsOf(queue) },
    async (jobs) => {
      try {
        for (const job of jobs) await work(subjectOf(name, job.data), job.signal);
      } finally {
        wake();
      }
    },
  );
  await notifications.listen(channel, { onNotification: wake, onReconnect: wake });
  await notifications.listen(CANCEL_CHANNEL, {
    onNotification(id) {
      if (current?.id === id) current.cancel.abort();
    },
  });
  await boss.work<QueuedJob>(abandoned, { pollingIntervalSeconds: 10 }, async (jobs) => {
    for (const job of jobs) await handlers.abandon(subjectOf(name, job.data));
  });
  return {
    async stop() {
      const stopped = boss.offWork(name);
      stopping.abort();
      await stopped;
    },
  };
}
