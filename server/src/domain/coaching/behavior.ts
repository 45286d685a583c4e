import type { Money } from '../money/money.ts';

/** With fewer cases, one trade would move a figure by half or more. */
export const FEWEST_CASES = 3;

/**
 * A trader's record in figures. Each of the five ratios is a fraction, and null with fewer than
 * `FEWEST_CASES` of the trades that it is taken over. The size of a loss is positive: the loss over
 * what the closed shares had cost, so 0.08 is a loss of 8 %.
 */
export interface Behavior {
  tradeCount: number;
  /** The trades that closed shares with a known result. */
  closedCount: number;
  /** The sum of those results, net of fees; one amount for each currency. */
  realizedPnl: Money[];
  /** Of the exits, the share with a result above zero. */
  winRate: number | null;
  /** Of the losses that an entry followed, the share where that entry is a revenge trade. */
  revengeTradeProbability: number | null;
  /** The median size of the losses tagged as panic sells: how far down the trader gives way. */
  panicSellThreshold: number | null;
  /** The mean size of the losses that were taken with a headline as their news context. */
  averageLossAfterNews: number | null;
  /** The size of the deepest loss: the furthest that the trader has let a position fall and closed it. */
  drawdownThreshold: number | null;
}
