import { InvalidInputError } from '../failures/refusals.ts';
import { normalizeSymbol } from '../market/symbols.ts';
import { Exact, SHARE_DECIMALS, writeExact } from '../money/exact.ts';
import type { OrderTerms } from './order.ts';

export interface OrderRequest extends OrderTerms {
  decisionId: string | null;
  /** Once the buy has filled, place a stop at its decision's level. */
  protectiveStop: boolean;
}

const MAX_KEY_LENGTH = 200;
const LARGEST_FIGURE = '1e12';
const PRICE_DECIMALS = 12;

function figure(name: string, given: string | null, decimals: number): string | null {
  if (given === null) return null;
  const value = new Exact(given);
  if (value.lte(0) || value.gt(LARGEST_FIGURE))
    throw new InvalidInputError(
      `The ${name} must be above 0 and at most ${writeExact(LARGEST_FIGURE)}, and ${given} is not.`,
    );
  if (value.decimalPlaces() > decimals)
    throw new InvalidInputError(
      `The ${name} takes at most ${decimals} decimals, and ${given} has more.`,
    );
  return value.toFixed();
}

function flawOf(request: OrderRequest): string | null {
  const { type, quantity, notional, limitPrice, stopPrice } = request;
  if ((quantity === null) === (notional === null))
    return 'Give exactly one of a quantity and an amount (`notional`).';
  if ((type === 'LIMIT') !== (limitPrice !== null))
    return 'A limit order needs a limit price, and no other type takes one.';
  if ((type === 'STOP') !== (stopPrice !== null))
    return 'A stop order needs a stop price, and no other type takes one.';
  if (request.protectiveStop && (request.side === 'SELL' || request.decisionId === null))
    return 'A protective stop goes only with a buy that follows a decision.';
  return null;
}

/** The request in one spelling, so that two with the same terms are equal as JSON. */
export function checkedRequest(given: OrderRequest): OrderRequest {
  const flaw = flawOf(given);
  if (flaw) throw new InvalidInputError(flaw);
  return {
    symbol: normalizeSymbol(given.symbol),
    side: given.side,
    type: given.type,
    timeInForce: given.timeInForce,
    quantity: figure('quantity', given.quantity, SHARE_DECIMALS),
    notional: figure('amount', given.notional, 2),
    limitPrice: figure('limit price', given.limitPrice, PRICE_DECIMALS),
    stopPrice: figure('stop price', given.stopPrice, PRICE_DECIMALS),
    decisionId: given.decisionId,
    protectiveStop: given.protectiveStop,
  };
}

export function checkIdempotencyKey(key: string): void {
  if (key.trim() === '' || key.length > MAX_KEY_LENGTH)
    throw new InvalidInputError(
      `The idempotency key must have 1 to ${MAX_KEY_LENGTH} characters. A new UUID for each order does well.`,
    );
}
