import type { Decimal } from 'decimal.js';
import { asTradedPrice, type Bar } from '../market/price-history.ts';
import { sessionOf } from '../market/sessions.ts';
import { Exact } from '../money/exact.ts';
import type { BrokerOrder } from '../orders/order.ts';
import { priceOnBasis, type Pricing } from '../orders/pricing.ts';
import { dayOf, type Day } from '../time/day.ts';
import { MINUTE_MS, type Instant } from '../time/instant.ts';

/** While the market is open, a quote this much older than the order is still its price. */
const QUOTE_LASTS_MS = MINUTE_MS;

type Prices = Pick<Pricing, 'history' | 'price' | 'at'>;

export interface Execution {
  /** As traded on that day. */
  price: string;
  day: Day;
  at: Instant;
}

/** The prices of one session that came after the order, in the order in which they are tried. */
function chancesIn(order: BrokerOrder, bar: Bar, pricing: Prices, now: Instant) {
  const { history } = pricing;
  const { opensAt, closesAt } = sessionOf(history.instrument, bar.date);
  const traded = (price: number) => asTradedPrice(price, history.splits, bar.date);
  // A session of a whole day closes at an instant that belongs to the next.
  const closing =
    dayOf(closesAt, history.instrument.timeZone) === bar.date ? closesAt : closesAt - 1;
  const end = bar.unfinished ? Math.max(pricing.at, opensAt, order.placedAt) : closing;

  const chances: { price: Decimal; at: Instant; passedThrough?: true }[] = [];
  if (opensAt >= order.placedAt) {
    chances.push({ price: traded(bar.open), at: opensAt });
    for (const price of [bar.low, bar.high])
      chances.push({ price: traded(price), at: end, passedThrough: true });
  }
  const leeway = now < closesAt ? QUOTE_LASTS_MS : 0;
  if (!bar.unfinished) chances.push({ price: traded(bar.close), at: end });
  else if (pricing.at >= order.placedAt - leeway)
    chances.push({ price: new Exact(pricing.price), at: end });
  return chances;
}

/**
 * What has become of an order; null while it waits. A daily bar does not say when its high and low
 * were, so in the session in which the order was placed only the live price and the close count.
 */
export function outcomeOf(
  order: BrokerOrder,
  pricing: Prices,
  now: Instant,
): Execution | 'EXPIRED' | null {
  const { history } = pricing;
  const { instrument } = history;
  const named = order.limitPrice ?? order.stopPrice;
  const wantsLow = (order.side === 'BUY') === (order.type === 'LIMIT');
  const placedOn = dayOf(order.placedAt, instrument.timeZone);

  for (const bar of history.bars.filter(({ date }) => date >= placedOn)) {
    const { opensAt, closesAt } = sessionOf(instrument, bar.date);
    if (closesAt <= order.placedAt || opensAt > now) continue;
    const level = named && priceOnBasis(history, named, order.basisDay, bar.date);
    const met = chancesIn(order, bar, pricing, now).find(
      ({ price }) => level === null || (wantsLow ? price.lte(level) : price.gte(level)),
    );
    if (met) {
      const price = met.passedThrough && level !== null ? level : met.price.toFixed();
      return { price, day: bar.date, at: met.at };
    }
    if (order.timeInForce === 'DAY' && !bar.unfinished) return 'EXPIRED';
  }
  return null;
}
