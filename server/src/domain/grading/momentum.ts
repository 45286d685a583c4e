import type { Action } from '../decisions/decision.ts';
import { valueOf } from '../facts/fact-reading.ts';
import type { Fact } from '../facts/fact.ts';

/** A quarter, the shortest formation period in Jegadeesh and Titman (1993). */
export const MOMENTUM_DAYS = 63;

/** Plain momentum buys what rose over `MOMENTUM_DAYS` and sells what fell. Null where that is unknown. */
export function momentumAction(change: number | null): Action | null {
  if (change === null) return null;
  if (change === 0) return 'HOLD';
  return change > 0 ? 'BUY' : 'SELL';
}

export function momentumIn(facts: readonly Fact[]): Action | null {
  return momentumAction(valueOf(facts, `change${MOMENTUM_DAYS}`));
}
