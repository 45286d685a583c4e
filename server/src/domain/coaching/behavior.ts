import { Decimal } from 'decimal.js';
import { max, mean, median } from 'simple-statistics';
import type { Money } from '../money/money.ts';
import { isClosing, isLoss, lossFraction, recordOf, totalsOf } from '../trades/record.ts';
import type { Trade } from '../trades/trade.ts';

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
  /** Of the closing trades, the share with a result above zero. */
  winRate: number | null;
  /** Of the losses that another trade followed, the share where that trade is tagged as revenge. */
  revengeTradeProbability: number | null;
  /** The median size of the losses tagged as panic sells: how far down the trader gives way. */
  panicSellThreshold: number | null;
  /** The mean size of the losses that were taken with a headline as their news context. */
  averageLossAfterNews: number | null;
  /** The size of the deepest loss: the furthest that the trader has let a position fall and closed it. */
  drawdownThreshold: number | null;
}

export function behaviorOf(trades: readonly Trade[]): Behavior {
  const record = recordOf(trades);
  const closing = record.filter(isClosing);
  const afterLosses = record.filter((_, index) => {
    const previous = record[index - 1];
    return previous !== undefined && isLoss(previous);
  });
  const lossesOf = (test: (trade: Trade) => boolean) =>
    closing.filter(test).flatMap((trade) => lossFraction(trade) ?? []);

  const wins = closing.map(({ pnl }) => Number(new Decimal(pnl.amount).greaterThan(0)));
  const revenges = afterLosses.map((trade) => Number(trade.emotionalTag === 'REVENGE_TRADE'));
  const panicLosses = lossesOf((trade) => trade.emotionalTag === 'PANIC_SELL');
  const newsLosses = lossesOf((trade) => trade.newsContext !== null);
  return {
    tradeCount: record.length,
    closedCount: closing.length,
    realizedPnl: totalsOf(closing.map((trade) => trade.pnl)),
    winRate: withEnough(wins, mean),
    revengeTradeProbability: withEnough(revenges, mean),
    panicSellThreshold: withEnough(panicLosses, median),
    averageLossAfterNews: withEnough(newsLosses, mean),
    drawdownThreshold: withEnough(lossesOf(isLoss), max),
  };
}

function withEnough(cases: number[], statistic: (values: number[]) => number): number | null {
  return cases.length < FEWEST_CASES ? null : statistic(cases);
}
