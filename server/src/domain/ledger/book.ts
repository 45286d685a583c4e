import type { BrokerOrder, OrderReport, ReportedStatus } from '../orders/order.ts';
import { valueOf, type LedgerEntry } from './ledger.ts';

/** An order as the built-in broker keeps it. It fills whole or not at all. */
export interface BookOrder extends BrokerOrder {
  status: ReportedStatus;
  reason: string | null;
}

/** One account's open orders, oldest first, and its whole ledger in the order of writing. */
export interface Book {
  orders: BookOrder[];
  entries: readonly LedgerEntry[];
}

/** Orders to replace, and entries to add. */
export type BookChanges = Book;

export function reportOf(order: BookOrder, fill: LedgerEntry | null): OrderReport {
  return {
    ...order,
    brokerOrderId: order.clientOrderId,
    filled: fill && {
      quantity: fill.quantity,
      averagePrice: fill.price,
      value: valueOf(fill, fill.quantity).toFixed(),
      at: fill.at,
    },
  };
}
