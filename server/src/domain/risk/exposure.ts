/** Each is a fraction of equity. */
export interface RiskLimits {
  maxPosition: number;
  maxInvested: number;
  minCash: number;
  /** The most that one position may swing the account in a year: size × annual volatility. */
  volatilityBudget: number;
}

/** An account as the risk gate sees it. Amounts are decimals in the account's currency. */
export interface AccountSnapshot {
  currency: string;
  cash: string;
  equity: string;
  positions: { symbol: string; value: string }[];
}

/** Whose account a decision sees: the trader's, the empty one of a replay, or none when incognito. */
export type Portfolio = 'OWN' | 'EMPTY' | 'NOT SHARED';

/** The account of a replay, which may read no real one. */
export const EMPTY_ACCOUNT: AccountSnapshot = {
  currency: 'USD',
  cash: '100000',
  equity: '100000',
  positions: [],
};
