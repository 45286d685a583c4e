import { Decimal } from 'decimal.js';
import { isSimulated } from '../market/instrument.ts';
import { Exact } from '../money/exact.ts';
import type { Money } from '../money/money.ts';
import type { Trade } from './trade.ts';

export type ClosingTrade = Trade & { pnl: Money };

/**
 * The trades that say something about the trader, oldest first. Demo symbols count only for one who
 * has no others. Trades of one day that have no time keep the order in which they were given.
 */
export function recordOf(trades: readonly Trade[]): Trade[] {
  const real = trades.filter((trade) => !isSimulated(trade.symbol ?? ''));
  return (real.length > 0 ? real : trades).toSorted(
    (one, other) =>
      one.tradeDate.localeCompare(other.tradeDate) ||
      (one.executedAt ?? 0) - (other.executedAt ?? 0),
  );
}

/** A sale whose purchase is not on record has no result, and so does not count as closing. */
export function isClosing(trade: Trade): trade is ClosingTrade {
  return trade.pnl !== null;
}

export function isLoss(trade: Trade): trade is ClosingTrade {
  return isClosing(trade) && new Decimal(trade.pnl.amount).lessThan(0);
}

/** A loss over what the closed shares had cost. Null for any other trade, or where the cost is unknown. */
export function lossFraction(trade: Trade): number | null {
  if (!isLoss(trade) || trade.entryPrice?.currency !== trade.pnl.currency) return null;
  const cost = new Decimal(trade.entryPrice.amount).times(trade.quantity);
  return cost.greaterThan(0)
    ? new Decimal(trade.pnl.amount).dividedBy(cost).abs().toNumber()
    : null;
}

/** One exact total for each currency, in alphabetical order. */
export function totalsOf(amounts: readonly Money[]): Money[] {
  const totals = new Map<string, Decimal>();
  for (const { amount, currency } of amounts) {
    totals.set(currency, Exact.add(totals.get(currency) ?? 0, amount));
  }
  return [...totals]
    .map(([currency, total]) => ({ amount: total.toFixed(), currency }))
    .toSorted((one, other) => one.currency.localeCompare(other.currency));
}
