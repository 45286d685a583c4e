/** Each is a fraction of equity. */
export interface RiskLimits {
  maxPosition: number;
  maxInvested: number;
  minCash: number;
  /** The most that one position may swing the account in a year: size × annual volatility. */
  volatilityBudget: number;
}

/** Money in one symbol. Negative for a short that was opened outside Candor. */
export interface Stake {
  symbol: string;
  value: string;
}

/** An account as the risk gate sees it. Amounts are decimals in the account's currency. */
export interface AccountSnapshot {
  currency: string;
  cash: string;
  equity: string;
  positions: Stake[];
  /** What open buys may yet spend. The caps count it as spent. */
  openBuys: Stake[];
}

/** What the caps are measured against where a decision may read no real account. */
export const EMPTY_ACCOUNT: AccountSnapshot = {
  currency: 'USD',
  cash: '100000',
  equity: '100000',
  positions: [],
  openBuys: [],
};
