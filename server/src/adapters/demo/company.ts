import type { Split } from '../../domain/market/price-history.ts';

export interface Company {
  symbol: string;
  name: string;
  /** What headlines call it. */
  shortName: string;
  sector: string;
  product: string;
  firstPrice: number;
  /** Yearly, of both price and revenue, in the first years. */
  growth: number;
  beta: number;
  /** The standard deviation of an ordinary day's return, apart from the market's share. */
  dailyDeviation: number;
  dailyVolume: number;
  /** The week of each quarter in which it reports on the quarter before. */
  reportWeek: number;
  /** The share of its reports that surprise nobody and move nothing. */
  inLineShare: number;
  postsPerDay: number;
  /** At the opening; revenue is a quarter's. */
  accounts: {
    revenue: number;
    grossMargin: number;
    netMargin: number;
    priceToEarnings: number;
    debtToEquity: number;
  };
  splits: Split[];
}
