import type { Decimal } from 'decimal.js';
import { NEW_YORK } from '../market/exchanges.ts';
import { toCents, writeMoney } from '../money/exact.ts';
import type { Money } from '../money/money.ts';
import type { Instant } from '../time/instant.ts';

export type BrokerKind = 'BUILT_IN' | 'ALPACA';

/** The currency of every paper account. */
export const ACCOUNT_CURRENCY = 'USD';

export function writeUsd(amount: Decimal.Value): string {
  return writeMoney(toCents(amount), ACCOUNT_CURRENCY);
}

/** The zone whose midnight ends an account's day. */
export function accountZone(simulated: boolean): string {
  return simulated ? 'UTC' : NEW_YORK;
}

/** Figures are decimals. `cost` and `value` are in USD. */
export interface Position {
  symbol: string;
  /** Negative for a short that was opened outside Candor. */
  quantity: string;
  /** The quantity less what open sells at the broker hold. */
  available: string;
  cost: string;
  value: string;
  /** For one share, in the instrument's currency. */
  price: Money;
  /** Null where the broker does not say. */
  priceAt: Instant | null;
  /** No fresh price could be had, so an older one stands in. */
  stale: boolean;
}

/** An account as its broker gives it. Amounts are decimals in USD. */
export interface BrokerAccount {
  /** An outside broker's own id, which changes when the account is reset there. */
  externalId: string | null;
  /** Never includes margin. */
  cash: string;
  equity: string;
  /** Why the broker takes no orders; null when it does. */
  blocked: string | null;
  positions: Position[];
}
