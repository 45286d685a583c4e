import type { Action } from '../decisions/decision.ts';
import { HOLD_ALPHA_BAND } from '../decisions/proposal.ts';
import type { Day } from '../time/day.ts';
import type { Instant } from '../time/instant.ts';

/** From the first close after a call to the close `tradingDays` later, on adjusted closes. */
export interface Grade {
  /** Set where it was read from a recorded call. */
  callId?: string;
  tradingDays: number;
  entryDate: Day;
  exitDate: Day;
  /** The market time from which it could be known. */
  knownAt: Instant;
  /** The instrument's own, whatever the call was. */
  realizedReturn: number;
  /** Both are null without a benchmark. */
  benchmark: string | null;
  alpha: number | null;
}

export type PendingKind = 'WINDOW_OPEN' | 'PRICES_MISSING' | 'PRICES_ENDED';

/** Why a call has no grade yet. */
export interface Pending {
  kind: PendingKind;
  reason: string;
}

/** The forecast against what came, over its own days from the close that it started at. */
export interface ForecastCheck {
  expectedReturn: number;
  actualReturn: number;
  /** Both are absolute. "No change" forecasts a return of 0. */
  error: number;
  noChangeError: number;
}

export function provedRight(action: Action, alpha: number): boolean {
  if (action === 'HOLD') return Math.abs(alpha) <= HOLD_ALPHA_BAND;
  return action === 'BUY' ? alpha > 0 : alpha < 0;
}

export function checkForecast(expectedReturn: number, actualReturn: number): ForecastCheck {
  return {
    expectedReturn,
    actualReturn,
    error: Math.abs(expectedReturn - actualReturn),
    noChangeError: Math.abs(actualReturn),
  };
}

/** Null without a grade, or without a benchmark to be right against. */
export function wasRight(action: Action, grade: Grade | null): boolean | null {
  return grade === null || grade.alpha === null ? null : provedRight(action, grade.alpha);
}
