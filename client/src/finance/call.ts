import type { Action, RiskRule } from '../api/generated.ts';
import type { Look } from '../ui/tag.tsx';
import { ACTIONS } from './vocabulary.ts';

export interface Call {
  finalAction: Action;
  riskFlags: readonly { rule: RiskRule }[];
}

const AVOID: Look = { label: 'Avoid', tone: 'orange' };

export const isFlagged = ({ riskFlags }: Call, wanted: RiskRule) =>
  riskFlags.some(({ rule }) => rule === wanted);

/** Candor never sells short, so a SELL of something not held is advice and no trade. */
export const isAvoid = (call: Call) => call.finalAction === 'SELL' && isFlagged(call, 'NOT_HELD');

/** The final call as a trader reads it. */
export const lookOfCall = (call: Call): Look => (isAvoid(call) ? AVOID : ACTIONS[call.finalAction]);
