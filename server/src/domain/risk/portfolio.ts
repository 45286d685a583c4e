import type { Decimal } from 'decimal.js';
import { Exact, sumOf, writeExact } from '../money/exact.ts';
import { ACCOUNT_CURRENCY, type BrokerAccount } from '../orders/account.ts';
import type { Instant } from '../time/instant.ts';
import { importedIn, type ImportedHoldings } from '../trades/imported-holdings.ts';
import type { AccountSnapshot, Stake } from './exposure.ts';

interface Holding extends Stake {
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

/** What imported trades leave open, which limits no size. Null if they could not be read. */
interface Elsewhere {
  imported?: ImportedHoldings | null;
}

/** What a decision knows of the trader's account. A replay and an incognito run read none. */
export type Portfolio =
  | ({ kind: 'OWN'; account: OwnAccount } & Elsewhere)
  | ({ kind: 'UNAVAILABLE'; reason: string } & Elsewhere)
  | { kind: 'REPLAY' }
  | { kind: 'NOT SHARED' };

export function ownAccountOf(
  { cash, equity, positions }: BrokerAccount,
  reading: Pick<OwnAccount, 'openBuys' | 'source' | 'readAt'>,
): OwnAccount {
  return {
    currency: ACCOUNT_CURRENCY,
    cash,
    equity,
    positions: positions.map(({ symbol, quantity, cost, value }) => ({
      symbol,
      quantity,
      cost,
      value,
    })),
    ...reading,
    stale: positions.some(({ stale }) => stale),
  };
}

export function valueIn(stakes: readonly Stake[], symbol: string): Decimal {
  return sumOf(stakes.filter((stake) => stake.symbol === symbol).map(({ value }) => value));
}

/** What to say of a position outside the paper account; null where there is known to be none. */
export function heldElsewhere({ imported }: Elsewhere, symbol: string): string | null {
  if (imported === null) return 'Your imported trades could not be read.';
  const held = importedIn(imported?.listed ?? [], symbol);
  if (held.length === 0) return null;
  const shares = sumOf(held.map(({ quantity }) => quantity));
  return `Your imported trades ${shares.lt(0) ? 'are short' : 'hold'} ${writeExact(shares.abs())} shares of ${symbol}.`;
}

/** A short is held too, and a buy counts even where its value is unknown. Null with neither. */
export function stakeIn(
  { positions, openBuys }: Pick<OwnAccount, 'positions' | 'openBuys'>,
  symbol: string,
): 'HELD' | 'BUYING' | null {
  const isOwn = (stake: Stake) => stake.symbol === symbol;
  if (positions.some((one) => isOwn(one) && !new Exact(one.quantity).isZero())) return 'HELD';
  return openBuys.some(isOwn) ? 'BUYING' : null;
}

/** By the rule that keeps the autopilot from adding to a position. False where that is unknown. */
export function hasStakeIn(portfolio: Portfolio, symbol: string): boolean {
  return portfolio.kind === 'OWN' && stakeIn(portfolio.account, symbol) !== null;
}

/** Only an account that was read can show that there is nothing to sell. An open buy is no holding. */
export function holdsNone(portfolio: Portfolio, symbol: string): boolean {
  return portfolio.kind === 'OWN' && valueIn(portfolio.account.positions, symbol).lte(0);
}
