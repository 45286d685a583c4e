import { Decimal } from 'decimal.js';
import type { AccountSnapshot } from './exposure.ts';

/** Each is a fraction of equity. */
export interface EquityShares {
  /** In the symbol under decision. */
  held: Decimal;
  invested: Decimal;
  cash: Decimal;
}

/** Null for an account with no equity, of which there can be no fraction. */
export function sharesOfEquity(account: AccountSnapshot, symbol: string): EquityShares | null {
  const equity = new Decimal(account.equity);
  if (equity.lte(0)) return null;
  const shareOf = (positions: AccountSnapshot['positions']) =>
    Decimal.sum(0, ...positions.map(({ value }) => Decimal.abs(value))).div(equity);
  return {
    held: shareOf(account.positions.filter((position) => position.symbol === symbol)),
    invested: shareOf(account.positions),
    cash: Decimal.div(account.cash, equity),
  };
}
