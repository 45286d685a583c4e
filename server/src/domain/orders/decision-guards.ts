import type { Decision } from '../decisions/decision.ts';
import { Exact, writeMoney } from '../money/exact.ts';
import { formatChange, formatNumber, formatPercent } from '../text/formats.ts';
import { HOUR_MS, MINUTE_MS, type Instant } from '../time/instant.ts';
import { priceOnBasis, type Pricing } from './pricing.ts';
import type { OrderRequest } from './request.ts';
import type { Guard, OrderLimits } from './rules.ts';

/** The clocks of two processes differ by less. */
const CLOCK_SKEW_MS = MINUTE_MS;

export interface DecisionToOrder extends Pick<
  Decision,
  'asOf' | 'price' | 'priceDate' | 'finalAction' | 'finalSize' | 'stop'
> {
  symbol: string;
  replay: boolean;
  /** A SELL of what the paper account did not hold. */
  avoid: boolean;
  /** An order of it is open, or has filled. */
  ordered: boolean;
}

interface DecisionCase {
  decision: DecisionToOrder;
  limits: OrderLimits;
  now: Instant;
}

function age({ decision, limits, now }: DecisionCase) {
  if (decision.replay) return null;
  if (decision.asOf > now + CLOCK_SKEW_MS)
    return 'it was made at a time that this practice has not reached. Analyze the symbol again';
  const hours = (now - decision.asOf) / HOUR_MS;
  if (hours <= limits.decisionMaxAgeHours) return null;
  return `it is ${formatNumber(Math.ceil(hours * 10) / 10)} hours old, and the most is ${limits.decisionMaxAgeHours}. Analyze the symbol again`;
}

/** Whether a decision can become an order at all. */
export const DECISION_GUARDS: readonly Guard<DecisionCase>[] = [
  [
    'DECISION_REPLAY',
    ({ decision }) =>
      decision.replay ? `it is about ${decision.priceDate}. Analyze the symbol as of now` : null,
  ],
  ['DECISION_AGE', age],
  [
    'DECISION_USED',
    ({ decision }) =>
      decision.ordered ? 'this decision has an order that is open or has filled' : null,
  ],
];

interface FitCase extends DecisionCase {
  request: OrderRequest;
  pricing: Pricing | null;
}

function mismatch({ decision: { finalAction, symbol, stop }, request }: FitCase) {
  if (finalAction !== request.side || symbol !== request.symbol)
    return `the decision is ${finalAction} ${symbol}, and this order is ${request.side} ${request.symbol}`;
  return request.protectiveStop && stop === null ? 'the decision has no stop level' : null;
}

function drift({ decision, pricing, limits }: FitCase) {
  if (pricing?.history.instrument.symbol !== decision.symbol) return null;
  const { amount, currency } = decision.price;
  const then = priceOnBasis(pricing.history, amount, decision.priceDate, pricing.day);
  const change = Exact.div(pricing.price, then).minus(1);
  if (change.abs().lte(limits.decisionMaxDrift)) return null;
  return `the decision saw ${writeMoney(then, currency)} and it is now ${writeMoney(pricing.price, currency)}, a move of ${formatChange(change.toNumber())} where the most is ${formatPercent(limits.decisionMaxDrift)}`;
}

/** Whether this order, at this price, is the one that was decided. */
export const FIT_GUARDS: readonly Guard<FitCase>[] = [
  ['DECISION_MISMATCH', mismatch],
  ['DECISION_DRIFT', drift],
];
