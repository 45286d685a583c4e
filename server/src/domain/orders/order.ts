import type { Day } from '../time/day.ts';
import type { Instant } from '../time/instant.ts';
import type { Side } from '../trades/trade.ts';

export type OrderType = 'MARKET' | 'LIMIT' | 'STOP';
export type TimeInForce = 'DAY' | 'UNTIL_CANCELLED';

/** The statuses that a broker can report. */
export type ReportedStatus =
  'ACCEPTED' | 'PARTIALLY_FILLED' | 'FILLED' | 'CANCELLED' | 'EXPIRED' | 'REJECTED';
export type OrderStatus = 'PENDING' | 'UNKNOWN' | ReportedStatus;

/** Figures are decimals. Exactly one of `quantity` and `notional` is set. */
export interface OrderTerms {
  /** As Candor spells it, such as `BRK-B` or `BTC-USD`. */
  symbol: string;
  side: Side;
  type: OrderType;
  timeInForce: TimeInForce;
  quantity: string | null;
  /** In USD, to the cent. */
  notional: string | null;
  /** This and `stopPrice` are in the instrument's currency. */
  limitPrice: string | null;
  stopPrice: string | null;
}

/** An order as it is handed to a broker. */
export interface BrokerOrder extends OrderTerms {
  clientOrderId: string;
  /** In market time. */
  placedAt: Instant;
  /** The trading day on whose share basis the quantity and the prices are. */
  basisDay: Day;
}

/** All that has filled of one order so far. */
export interface Filled {
  quantity: string;
  /** In the instrument's currency. */
  averagePrice: string;
  /** In USD. */
  value: string;
  /** The time of the latest fill. */
  at: Instant;
}

/** A broker's word on one order, with its terms as they stand after any split. */
export interface OrderReport extends Pick<
  OrderTerms,
  'symbol' | 'side' | 'quantity' | 'notional' | 'limitPrice' | 'stopPrice'
> {
  clientOrderId: string;
  brokerOrderId: string;
  status: ReportedStatus;
  /** Why it ended unfilled, where the broker says. */
  reason: string | null;
  filled: Filled | null;
}
