import {
  ABANDONED_BACKTESTS_QUEUE,
  BACKTESTS_CHANNEL,
  BACKTESTS_QUEUE,
  type BacktestJob,
} from '../db/queue.ts';
import { endBacktest } from '../services/backtests/backtest-status.ts';
import { conductBacktest } from '../services/backtests/conduct-backtest.ts';
import type { Desk } from '../services/desk.ts';
import { CANCEL_CHANNEL } from '../services/runs/cancel-run.ts';

const ABANDONED = "It was interrupted too many times to finish. The server's log may say why.";
/** A new job is announced. Polling finds only one that has come back from a dead worker. */
const POLLING = { pollingIntervalSeconds: 10 };

/** One backtest at a time, so that long ones never take the workers of runs. */
export async function startBacktestWorker(desk: Desk): Promise<{ stop: () => Promise<void> }> {
  const { queue, notifications, logger } = desk;
  const { boss, ownPriority } = queue;
  const stopping = new AbortController();
  const only = ownPriority === null ? {} : { minPriority: ownPriority, maxPriority: ownPriority };
  let current: { id: string; cancel: AbortController } | undefined;

  async function work(id: string, lost: AbortSignal): Promise<void> {
    const cancel = new AbortController();
    current = { id, cancel };
    const signal = AbortSignal.any([lost, stopping.signal, cancel.signal]);
    try {
      await conductBacktest(desk, id, signal);
    } catch (err) {
      if (!signal.aborted) logger.error({ err }, `The backtest ${id} was interrupted`);
      if (!cancel.signal.aborted) throw err;
    }
  }

  const workerId: string = await boss.work<BacktestJob>(
    BACKTESTS_QUEUE,
    { ...POLLING, ...only },
    async (jobs) => {
      try {
        for (const { data, signal } of jobs) await work(data.backtestId, signal);
      } finally {
        boss.notifyWorker(workerId);
      }
    },
  );
  await notifications.listen(BACKTESTS_CHANNEL, {
    onNotification: () => boss.notifyWorker(workerId),
  });
  await notifications.listen(CANCEL_CHANNEL, {
    onNotification(id) {
      if (current?.id === id) current.cancel.abort();
    },
  });
  await boss.work<BacktestJob>(ABANDONED_BACKTESTS_QUEUE, POLLING, async (jobs) => {
    for (const { data } of jobs)
      await endBacktest(desk, data.backtestId, { status: 'FAILED', failure: ABANDONED });
  });
  return {
    /** A backtest that is under way goes on at the next start. */
    async stop() {
      const stopped = boss.offWork(BACKTESTS_QUEUE);
      stopping.abort();
      await stopped;
    },
  };
}
