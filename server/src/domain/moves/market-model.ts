import { linearRegression, sum } from 'simple-statistics';

/** About six months: long enough to fit, and short enough to follow a company that changes. */
export const FIT_RETURNS = 120;
/** Below this, a deviation is rounding noise from a price that never moved. */
export const SMALLEST_DEVIATION = 1e-9;

/** The benchmark's return, then the instrument's over the same dates. */
export type ReturnPair = [benchmark: number, instrument: number];

export interface AbnormalMove {
  beta: number;
  abnormalReturn: number;
  /** Null when the earlier returns fit exactly. */
  abnormalScore: number | null;
}

/**
 * The move against a least-squares fit of the daily returns before it. Null when there are too few.
 * Over several sessions, drift grows with their number and the usual swing with its square root.
 */
export function abnormalMove(
  earlier: ReturnPair[],
  [marketMove, move]: ReturnPair,
  sessions = 1,
): AbnormalMove | null {
  if (earlier.length < FIT_RETURNS) return null;
  const { m: beta, b: alpha } = linearRegression(earlier);
  if (!Number.isFinite(beta)) return null;
  const residual = ([benchmark, instrument]: ReturnPair) => instrument - alpha - beta * benchmark;
  const squares = sum(earlier.map((pair) => residual(pair) ** 2));
  const standardError = Math.sqrt((sessions * squares) / (earlier.length - 2));
  const abnormalReturn = move - sessions * alpha - beta * marketMove;
  return {
    beta,
    abnormalReturn,
    abnormalScore: standardError > SMALLEST_DEVIATION ? abnormalReturn / standardError : null,
  };
}
