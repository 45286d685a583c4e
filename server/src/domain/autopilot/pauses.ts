import { Exact } from '../money/exact.ts';
import { writeUsd } from '../orders/account.ts';
import { formatPercent } from '../text/formats.ts';

export type PauseReason = 'DRAWDOWN' | 'DRIFT' | 'FAILURES';

export interface Pause {
  reason: PauseReason;
  message: string;
}

/** One failure is an outage, and two may be the same one. */
export const MAX_FAILURES_IN_A_ROW = 3;

interface AccountState {
  /** Both in USD. */
  equity: string;
  peak: string;
  maxDrawdown: number;
  /** The open orders at the broker that Candor did not place, in words. */
  drift: readonly string[];
}

export function pauseForAccount({ equity, peak, maxDrawdown, drift }: AccountState): Pause | null {
  const fall = Exact.sub(peak, equity);
  if (fall.gt(0) && fall.gte(Exact.mul(peak, maxDrawdown))) {
    const share = formatPercent(fall.div(peak).toNumber());
    return {
      reason: 'DRAWDOWN',
      message: `Equity is ${writeUsd(equity)}, ${share} below its peak of ${writeUsd(peak)}, and the limit is ${formatPercent(maxDrawdown)}.`,
    };
  }
  if (drift.length === 0) return null;
  return {
    reason: 'DRIFT',
    message: `The broker has open orders that Candor did not place: ${drift.join('; ')}.`,
  };
}

export function pauseForFailures(inARow: number, latest: string): Pause | null {
  if (inARow < MAX_FAILURES_IN_A_ROW) return null;
  return {
    reason: 'FAILURES',
    message: `${inARow} sessions in a row failed or ran too long. The latest: ${latest}`,
  };
}
