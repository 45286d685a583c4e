import { Exact, toPrice } from '../money/exact.ts';
import type { Instant } from '../time/instant.ts';
import type { OrderReport } from './order.ts';
import type { StoredOrder } from './stored-order.ts';
import { mayBecome } from './transitions.ts';

const TERMS = ['quantity', 'limitPrice', 'stopPrice'] as const;

export type OrderChange = Partial<
  Pick<
    StoredOrder,
    | (typeof TERMS)[number]
    | 'status'
    | 'reason'
    | 'givenUp'
    | 'brokerOrderId'
    | 'filledQuantity'
    | 'filledAmount'
    | 'filledValue'
  >
>;

export interface Fill {
  quantity: string;
  price: string;
  at: Instant;
}

export interface Progress {
  change: OrderChange;
  /** What has filled since the report before. */
  fill: Fill | null;
}

/** What a report adds to an order. Null for a repeated or an outdated one, so any order of arrival is safe. */
export function progressOf(order: StoredOrder, report: OrderReport): Progress | null {
  const { filled, reason, brokerOrderId } = report;
  const added = Exact.sub(filled?.quantity ?? 0, order.filledQuantity);
  if (added.lt(0)) return null;

  const change: OrderChange = {};
  const begun = report.status === 'ACCEPTED' && new Exact(filled?.quantity ?? 0).gt(0);
  const status = begun ? 'PARTIALLY_FILLED' : report.status;
  const moves = mayBecome(order, status);
  if (moves) Object.assign(change, { status, reason, brokerOrderId, givenUp: false });
  if (moves || status === order.status) {
    for (const term of TERMS) {
      const [ours, theirs] = [order[term], report[term]];
      if (ours !== null && theirs !== null && !new Exact(ours).eq(theirs)) change[term] = theirs;
    }
  }
  if (!filled || added.isZero())
    return Object.keys(change).length > 0 ? { change, fill: null } : null;

  const amount = Exact.mul(filled.quantity, filled.averagePrice);
  const price = added.eq(filled.quantity)
    ? new Exact(filled.averagePrice)
    : toPrice(amount.minus(order.filledAmount).div(added));
  return {
    change: {
      ...change,
      filledQuantity: filled.quantity,
      filledAmount: amount.toFixed(),
      filledValue: filled.value,
    },
    fill: { quantity: added.toFixed(), price: price.toFixed(), at: filled.at },
  };
}
