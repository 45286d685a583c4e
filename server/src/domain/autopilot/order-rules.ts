import type { Action } from '../decisions/decision.ts';
import { openBuysOf, type Standing } from '../orders/commitments.ts';
import type { OrderRequest } from '../orders/request.ts';
import { stakeIn } from '../risk/portfolio.ts';
import { formatPercent } from '../text/formats.ts';
import type { PlannedOrder, Skip } from './session.ts';

export interface Call {
  finalAction: Action;
  confidence: number;
}

const TURNS: Record<Action, number> = { HOLD: 0, SELL: 1, BUY: 2 };

/** Sells before buys, and the surest buy first, since the room may not last for all. */
export function inOrderingTurn<One extends Call>(calls: readonly One[]): One[] {
  return calls.toSorted(
    (one, other) =>
      TURNS[one.finalAction] - TURNS[other.finalAction] || other.confidence - one.confidence,
  );
}

export interface GatedCall extends Call {
  /** Why the risk gate overrode the manager; empty if it did not. */
  overrides: readonly string[];
}

/** A sell lowers risk, so it has no bar. */
export function skipOfCall(
  { finalAction, confidence, overrides }: GatedCall,
  minConfidence: number,
): Skip | null {
  if (finalAction === 'HOLD') {
    const message =
      overrides.length > 0 ? `The risk gate overrode it. ${overrides.join(' ')}` : null;
    return { skip: 'HOLD', message };
  }
  if (finalAction === 'SELL' || confidence >= minConfidence) return null;
  return {
    skip: 'LOW_CONFIDENCE',
    message: `Its confidence is ${formatPercent(confidence)}, and the bar is ${formatPercent(minConfidence)}.`,
  };
}

/** Counts what may yet be held: open buys, anyone's, and fills that the reading may lack. */
export function skipOfAdding(standing: Standing, symbol: string): Skip | null {
  const stake = stakeIn({ ...standing.account, openBuys: openBuysOf(standing) }, symbol);
  if (stake === null) return null;
  const has = stake === 'HELD' ? `holds ${symbol}` : `is buying ${symbol}`;
  return {
    skip: 'ALREADY_HELD',
    message: `The account ${has}, and the autopilot never adds to a position.`,
  };
}

export function requestOf(
  symbol: string,
  { side, notional, quantity }: PlannedOrder,
  decisionId: string | null,
): OrderRequest {
  return {
    symbol,
    side,
    notional,
    quantity,
    decisionId,
    type: 'MARKET',
    timeInForce: 'DAY',
    limitPrice: null,
    stopPrice: null,
    protectiveStop: false,
  };
}
