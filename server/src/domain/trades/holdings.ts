import { asTradedPrice } from '../market/price-history.ts';
import { Exact, toCents } from '../money/exact.ts';
import type { Money } from '../money/money.ts';
import type { Day } from '../time/day.ts';
import type { TradeRecord } from './matching.ts';
import type { RoundTrip } from './round-trip.ts';
import type { Security } from './trade.ts';
import { marketOf } from './traded-market.ts';
import { openTripsOf } from './trip-index.ts';

/** What imported or typed trades leave open. No order can sell it, and the risk gate does not count it. */
export interface Holding extends Security {
  roundTripId: string;
  account: string;
  name: string | null;
  /** Negative for a short, as are the cost and the value. */
  quantity: string;
  cost: Money;
  openedOn: Day;
  /** At the last price that has been fetched; null with none. */
  mark: { price: Money; date: Day; value: Money; pnl: Money } | null;
}

function holdingOf(
  { id, direction, trades, open }: RoundTrip,
  { markets, today }: TradeRecord,
): Holding[] {
  const [first] = trades;
  if (!open || first.account === null) return [];
  const named = trades.findLast(({ symbol }) => symbol !== null) ?? first;
  const money = (amount: { toFixed(): string }) => ({
    amount: amount.toFixed(),
    currency: first.price.currency,
  });
  const sign = direction === 'LONG' ? 1 : -1;
  const [quantity, cost] = [Exact.mul(open.quantity, sign), toCents(Exact.mul(open.cost, sign))];
  const market = marketOf(markets, named);
  const bar = market?.bars.at(-1);
  const price = market && bar && asTradedPrice(bar.close, market.splits, today);
  const value = price && toCents(quantity.times(price));
  return [
    {
      roundTripId: id,
      account: first.account,
      symbol: named.symbol,
      isin: named.isin,
      name: named.name,
      quantity: quantity.toFixed(),
      cost: money(cost),
      openedOn: first.tradeDate,
      mark:
        bar && price && value
          ? {
              price: money(price),
              date: bar.date,
              value: money(value),
              pnl: money(value.minus(cost)),
            }
          : null,
    },
  ];
}

/** Oldest first. */
export function holdingsOf(record: TradeRecord): Holding[] {
  return openTripsOf(record).flatMap((trip) => holdingOf(trip, record));
}
