import { ACTION_SIGNS, type Action } from '../decisions/decision.ts';
import { provedRight } from '../grading/grade.ts';

export interface Opinion {
  action: Action;
  /** That the action proves right. A plain baseline states none. */
  confidence: number | null;
}

export const isRight = ({ action }: Opinion, alpha: number) => provedRight(action, alpha);

/** What following it gained on the benchmark. A SELL gains what it avoided, and a HOLD nothing. */
export const alphaEarned = ({ action }: Pick<Opinion, 'action'>, alpha: number) =>
  ACTION_SIGNS[action] * alpha;

/** Brier (1950). An unstated confidence counts as even odds. */
export const brierOf = (opinion: Opinion, alpha: number) =>
  ((opinion.confidence ?? 0.5) - Number(isRight(opinion, alpha))) ** 2;
