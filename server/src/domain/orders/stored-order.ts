import type { Instrument } from '../market/instrument.ts';
import type { Instant } from '../time/instant.ts';
import type { BrokerOrder, OrderStatus } from './order.ts';

/** An intent, with what the broker has reported of it. Figures are decimals. */
export interface StoredOrder extends BrokerOrder {
  id: string;
  ownerId: string;
  accountId: string;
  instrument: Instrument;
  /** Of the prices and of `filledAmount`. */
  currency: string;
  request: string;
  decisionId: string | null;
  /** Null for an order that the trader placed. */
  autopilotSessionId: string | null;
  protectsId: string | null;
  protectiveStopPrice: string | null;
  /** In USD, as the guards estimated it. */
  value: string;
  status: OrderStatus;
  reason: string | null;
  givenUp: boolean;
  brokerOrderId: string | null;
  filledQuantity: string;
  filledAmount: string;
  /** In USD. */
  filledValue: string;
  /** Its account's version at its last change. */
  version: number;
  /** In real time. */
  sentAt: Instant;
}
