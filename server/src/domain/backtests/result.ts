import type { Decision } from '../decisions/decision.ts';
import { HORIZON_TRADING_DAYS, type Outlook } from '../decisions/depths.ts';
import { GRADE_TRADING_DAYS } from '../decisions/proposal.ts';
import type { CallBasis } from '../grading/call.ts';
import { gradeWindow, returnAfter, type GradingPrices } from '../grading/grade-window.ts';
import type { Grade } from '../grading/grade.ts';
import type { Day } from '../time/day.ts';
import type { Instant } from '../time/instant.ts';

/** What became of a decision by the end of the period. */
export interface Hindsight {
  grade: Grade | null;
  /** Why there is no grade, or why it is cut short. */
  pending: string | null;
  horizonGrade: Grade | null;
  forecastActual: number | null;
}

interface MadeDecision extends Hindsight {
  decision: Decision;
  basis: CallBasis;
  /** Why a BUY or a SELL has no fill. */
  unfilled: string | null;
  /** An agent failed, and the others went on. */
  partial: boolean;
  /** One of the two is set: what tells whether a rebuilt decision had the same facts, or all of it. */
  digest: string | null;
  journal: string | null;
}

export type DecisionResult = { symbol: string; date: Day; asOf: Instant } & (
  { made: MadeDecision; failure: null } | { made: null; failure: string }
);

/** `prices` ends with the period, so that the result does not depend on when the backtest is run. */
export function hindsightOn(
  { asOf, priceDate }: Decision,
  outlook: Outlook,
  prices: GradingPrices,
): Hindsight {
  const horizonDays = HORIZON_TRADING_DAYS[outlook];
  const { grade, cutShort, pending } = gradeWindow(prices, asOf, GRADE_TRADING_DAYS);
  return {
    grade: grade ?? cutShort,
    pending:
      pending?.kind === 'WINDOW_OPEN'
        ? 'Its window closes after the end of the period.'
        : (pending?.reason ?? null),
    horizonGrade: gradeWindow(prices, asOf, horizonDays).grade,
    forecastActual: returnAfter(prices.own, priceDate, horizonDays),
  };
}
