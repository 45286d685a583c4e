import type { Decimal } from 'decimal.js';
import { Exact, sumOf, toCents, ZERO } from '../money/exact.ts';
import type { Instant } from '../time/instant.ts';
import type { BrokerAccount } from './account.ts';
import type { OrderReport } from './order.ts';
import type { StoredOrder } from './stored-order.ts';
import { isOpen, UNCONFIRMED_STATUSES } from './transitions.ts';

/** An account as it was read from its broker, beside the orders that may since have changed it. */
export interface Standing {
  account: BrokerAccount;
  /** The account's version before that read. The read may lack the fills of any later one. */
  version: number;
  /** All that are open, were placed today or have a later version. */
  orders: readonly StoredOrder[];
  /** Open at the broker, and not placed by Candor. */
  foreign: readonly OrderReport[];
}

function unfilledValue({
  status,
  quantity,
  value,
  filledQuantity,
  filledValue,
}: StoredOrder): Decimal {
  if (!isOpen(status)) return ZERO;
  const left =
    quantity === null
      ? Exact.sub(value, filledValue)
      : Exact.sub(quantity, filledQuantity).times(value).div(quantity);
  return Exact.max(toCents(left), 0);
}

/** Zero for a market order by quantity, which names no price. */
function foreignValue({ notional, quantity, limitPrice, stopPrice, filled }: OrderReport): Decimal {
  if (notional !== null) return Exact.sub(notional, filled?.value ?? 0);
  return toCents(
    Exact.sub(quantity ?? 0, filled?.quantity ?? 0).times(limitPrice ?? stopPrice ?? 0),
  );
}

/** What buys may yet take from the cash that was read, in USD. */
export function openBuysOf({
  orders,
  foreign,
  version,
}: Standing): { symbol: string; value: string }[] {
  const filledSince = (order: StoredOrder) =>
    order.version > version && new Exact(order.filledQuantity).gt(0);
  const own = orders
    .filter((order) => order.side === 'BUY' && (isOpen(order.status) || filledSince(order)))
    .map((order) => ({
      symbol: order.symbol,
      value: unfilledValue(order).plus(filledSince(order) ? order.filledValue : 0),
    }));
  const others = foreign
    .filter(({ side }) => side === 'BUY')
    .map((report) => ({ symbol: report.symbol, value: foreignValue(report) }));
  return [...own, ...others].map(({ symbol, value }) => ({ symbol, value: value.toFixed() }));
}

export function availableCash(standing: Standing): Decimal {
  return Exact.sub(standing.account.cash, sumOf(openBuysOf(standing).map(({ value }) => value)));
}

/** Today's buys, and what is still open of earlier ones. */
export function buysSince(orders: readonly StoredOrder[], dayStart: Instant): Decimal {
  return sumOf(
    orders
      .filter(({ side }) => side === 'BUY')
      .map((order) =>
        unfilledValue(order).plus(order.placedAt >= dayStart ? order.filledValue : 0),
      ),
  );
}

export function heldShares({ account }: Standing, symbol: string): string {
  return account.positions.find((position) => position.symbol === symbol)?.quantity ?? '0';
}

/** The lower of two counts: by Candor's open sells, and by the broker's with those that it may lack. */
export function sellableShares(standing: Standing, symbol: string): Decimal {
  const position = standing.account.positions.find((one) => one.symbol === symbol);
  const sells = standing.orders.filter((order) => order.side === 'SELL' && order.symbol === symbol);
  const isLater = (order: StoredOrder) => order.version > standing.version;
  const claimOf = (order: StoredOrder) =>
    (isOpen(order.status) ? Exact.sub(order.quantity ?? 0, order.filledQuantity) : ZERO).plus(
      isLater(order) ? order.filledQuantity : 0,
    );
  const unseen = sells.filter(
    (order) => isLater(order) || UNCONFIRMED_STATUSES.includes(order.status),
  );
  const byCandor = Exact.sub(position?.quantity ?? 0, sumOf(sells.map(claimOf)));
  const byBroker = Exact.sub(position?.available ?? 0, sumOf(unseen.map(claimOf)));
  return Exact.max(Exact.min(byCandor, byBroker), 0);
}
