import { Decimal } from 'decimal.js';
import type { AccountSnapshot, Stake } from './exposure.ts';

/** Each is a fraction of equity. */
export interface EquityShares {
  /** In the symbol under decision. */
  held: Decimal;
  invested: Decimal;
  cash: Decimal;
  /** In open buys: of the symbol under decision, and of any. */
  ordered: Decimal;
  allOrdered: Decimal;
}

/** Null for an account with no equity, of which there can be no fraction. */
export function sharesOfEquity(account: AccountSnapshot, symbol: string): EquityShares | null {
  const equity = new Decimal(account.equity);
  if (equity.lte(0)) return null;
  const shareOf = (stakes: readonly Stake[]) =>
    Decimal.sum(0, ...stakes.map(({ value }) => Decimal.abs(value))).div(equity);
  const isOwn = (stake: Stake) => stake.symbol === symbol;
  return {
    held: shareOf(account.positions.filter(isOwn)),
    invested: shareOf(account.positions),
    cash: Decimal.div(account.cash, equity),
    ordered: shareOf(account.openBuys.filter(isOwn)),
    allOrdered: shareOf(account.openBuys),
  };
}
