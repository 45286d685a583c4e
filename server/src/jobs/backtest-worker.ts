import { endBacktest } from '../services/backtests/backtest-status.ts';
import { conductBacktest } from '../services/backtests/conduct-backtest.ts';
import type { Desk } from '../services/desk.ts';
import type { Job } from './repeat.ts';
import { startSoloWorker } from './solo-worker.ts';

const ABANDONED = "It was interrupted too many times to finish. The server's log may say why.";

/** One backtest at a time, so that long ones never take the workers of runs. */
export function startBacktestWorker(desk: Desk): Promise<Job> {
  return startSoloWorker(desk, 'backtests', {
    conduct: (id, signal) => conductBacktest(desk, id, signal),
    abandon: (id) => endBacktest(desk, id, { status: 'FAILED', failure: ABANDONED }),
  });
}
