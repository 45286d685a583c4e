import type { Decimal } from 'decimal.js';
import { sumOf } from '../money/exact.ts';
import type { Instant } from '../time/instant.ts';
import type { AccountSnapshot, Stake } from './exposure.ts';

export interface Holding extends Stake {
  quantity: string;
  cost: string;
}

/** The trader's paper account, as one run read it. */
export interface OwnAccount extends AccountSnapshot {
  positions: Holding[];
  source: string;
  readAt: Instant;
  /** An older price stands in for that of some holding. */
  stale: boolean;
}

/** What a decision knows of the trader's account. A replay and an incognito run read none. */
export type Portfolio =
  | { kind: 'OWN'; account: OwnAccount }
  | { kind: 'UNAVAILABLE'; reason: string }
  | { kind: 'REPLAY' }
  | { kind: 'NOT SHARED' };

export function valueIn(stakes: readonly Stake[], symbol: string): Decimal {
  return sumOf(stakes.filter((stake) => stake.symbol === symbol).map(({ value }) => value));
}

/** Only an account that was read can show that there is nothing to sell. An open buy is no holding. */
export function holdsNone(portfolio: Portfolio, symbol: string): boolean {
  return portfolio.kind === 'OWN' && valueIn(portfolio.account.positions, symbol).lte(0);
}
