import { asTradedFactor, type Split } from '../market/price-history.ts';
import { Exact, toCents, toPrice } from '../money/exact.ts';
import { takeFromLots, type Lot } from './lots.ts';
import type { Trade } from './trade.ts';

type Execution = Pick<Trade, 'side' | 'quantity' | 'price' | 'tradeDate'>;

/** What rounding at a split can leave between a holding and its lots. */
const DUST = '1e-8';

/**
 * A sale's cost and result, first in, first out, from the earlier trades of its symbol and account.
 * Both are null where those do not cover it.
 */
export function resultOfSale(
  earlier: readonly Execution[],
  splits: readonly Split[],
  sale: Execution,
): Pick<Trade, 'entryPrice' | 'pnl'> {
  const basis = asTradedFactor(splits, sale.tradeDate);
  const lots: Lot[] = [];
  for (const { side, quantity, price, tradeDate } of earlier) {
    const shares = Exact.mul(quantity, asTradedFactor(splits, tradeDate)).div(basis);
    if (side === 'BUY') lots.push({ quantity: shares, cost: Exact.mul(quantity, price.amount) });
    else takeFromLots(lots, shares);
  }
  const { quantity, cost } = takeFromLots(lots, sale.quantity);
  if (quantity.isZero() || quantity.plus(DUST).lt(sale.quantity))
    return { entryPrice: null, pnl: null };
  const { amount, currency } = sale.price;
  return {
    entryPrice: { amount: toPrice(cost.div(quantity)).toFixed(), currency },
    pnl: { amount: toCents(Exact.mul(sale.quantity, amount).minus(cost)).toFixed(), currency },
  };
}
