import type { Instrument } from '../domain/market/instrument.ts';
import type { BrokerAccount } from '../domain/orders/account.ts';
import type { BrokerOrder, OrderReport, OrderTerms } from '../domain/orders/order.ts';

export type Submission =
  | { outcome: 'TAKEN'; report: OrderReport }
  /** The broker certainly has no such order. If `passing`, it may well take the same one later. */
  | { outcome: 'REFUSED'; reason: string; passing?: true }
  /** It may have: only a look-up by the client order id can tell. */
  | { outcome: 'UNKNOWN'; reason: string };

/** One paper account at one broker. A read that gets no usable answer throws `UnavailableError`. */
export interface Broker {
  /** Why this broker cannot take such an order, known without asking it; null if it can. */
  refusalOf(terms: OrderTerms, instrument: Instrument): string | null;
  readAccount(): Promise<BrokerAccount>;
  /** Sends the order once. A client order id that the broker already has gives that order. */
  submit(order: BrokerOrder): Promise<Submission>;
  /** Null does not prove that the order will never appear. */
  find(clientOrderId: string): Promise<OrderReport | null>;
  /** Every open order, whoever placed it. */
  openOrders(): Promise<OrderReport[]>;
  /** Only asks. It is no error if the order has ended: `find` tells how. */
  cancel(brokerOrderId: string): Promise<void>;
}
