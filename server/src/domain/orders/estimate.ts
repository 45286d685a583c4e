import { Exact, sharesFor, toCents } from '../money/exact.ts';
import type { OrderTerms } from './order.ts';

export interface Estimate {
  /** What the broker is to get. */
  terms: OrderTerms;
  quantity: string;
  /** In USD. */
  value: string;
}

/** A buy counts at the most that its terms let it cost; a sell at the level that it names. */
function referencePrice({ side, limitPrice, stopPrice }: OrderTerms, price: string) {
  if (side === 'BUY') return new Exact(limitPrice ?? Exact.max(stopPrice ?? price, price));
  return limitPrice === null ? Exact.min(stopPrice ?? price, price) : Exact.max(limitPrice, price);
}

/**
 * A sell by amount becomes one by quantity, since only a quantity can be held against the position.
 * An amount that is the holding's value, to the cent, means all of it.
 */
export function estimateOf(
  terms: OrderTerms,
  market: { price: string; usd: string },
  held: string,
): Estimate {
  const each = referencePrice(terms, market.price).times(market.usd);
  if (terms.notional === null) {
    const quantity = terms.quantity ?? '0';
    return { terms, quantity, value: toCents(each.times(quantity)).toFixed() };
  }
  const sellsAll = terms.side === 'SELL' && toCents(each.times(held)).eq(terms.notional);
  const quantity = sellsAll ? held : sharesFor(terms.notional, each).toFixed();
  return {
    terms: terms.side === 'SELL' ? { ...terms, quantity, notional: null } : terms,
    quantity,
    value: terms.notional,
  };
}
