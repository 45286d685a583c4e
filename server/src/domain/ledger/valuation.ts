import { Exact, sumOf, toCents, toPrice } from '../money/exact.ts';
import type { BrokerAccount, Position } from '../orders/account.ts';
import { rateOf, stalenessOf, type Pricing } from '../orders/pricing.ts';
import type { Instant } from '../time/instant.ts';
import type { Book } from './book.ts';
import { ledgerBalances } from './ledger.ts';

/** A holding that has no price or no rate is valued at its last fill's, and marked stale. */
export function accountOf(
  book: Book,
  prices: ReadonlyMap<string, Pricing>,
  now: Instant,
): BrokerAccount {
  const { cash, holdings } = ledgerBalances(book.entries);
  const positions = [...holdings].map(([symbol, { quantity, lots, last }]): Position => {
    const pricing = prices.get(symbol);
    const rate = pricing && rateOf(pricing, now);
    const price = pricing ? new Exact(pricing.price) : toPrice(last.price);
    const sells = book.orders.filter((order) => order.side === 'SELL' && order.symbol === symbol);
    return {
      symbol,
      quantity: quantity.toFixed(),
      available: quantity.minus(sumOf(sells.map((order) => order.quantity ?? 0))).toFixed(),
      cost: toCents(sumOf(lots.map((lot) => lot.cost))).toFixed(),
      value: toCents(quantity.times(price).times(rate?.usd ?? last.rate)).toFixed(),
      price: { amount: price.toFixed(), currency: last.currency },
      priceAt: pricing?.at ?? last.at,
      stale: !pricing || !rate || stalenessOf(pricing, now) !== null,
    };
  });
  return {
    externalId: null,
    cash: cash.toFixed(),
    equity: cash.plus(sumOf(positions.map(({ value }) => value))).toFixed(),
    blocked: null,
    positions,
  };
}
