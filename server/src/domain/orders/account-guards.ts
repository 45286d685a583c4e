import { Exact, writeExact } from '../money/exact.ts';
import { counted } from '../text/formats.ts';
import type { Instant } from '../time/instant.ts';
import { writeUsd } from './account.ts';
import {
  availableCash,
  buysSince,
  heldShares,
  sellableShares,
  type Standing,
} from './commitments.ts';
import type { Estimate } from './estimate.ts';
import type { Guard, OrderLimits } from './rules.ts';
import { isOpen } from './transitions.ts';

/** Below this, rounding to the cent would be much of the order. */
export const MIN_ORDER_USD = 1;

export interface AccountCase extends Estimate {
  standing: Standing;
  limits: OrderLimits;
  dayStart: Instant;
}

function minOrder({ terms, quantity, value, standing }: AccountCase) {
  if (new Exact(quantity).isZero()) return `${writeUsd(value)} is less than a billionth of a share`;
  const sellsAll = terms.side === 'SELL' && sellableShares(standing, terms.symbol).lte(quantity);
  if (sellsAll || new Exact(value).gte(MIN_ORDER_USD)) return null;
  return `this one is ${writeUsd(value)}, and the least is ${writeUsd(MIN_ORDER_USD)}`;
}

function maxOrder({ terms, value, limits }: AccountCase) {
  if (terms.side === 'SELL' || new Exact(value).lte(limits.maxOrder)) return null;
  return `this buy is ${writeUsd(value)}, and one may be at most ${writeUsd(limits.maxOrder)}`;
}

function maxDailyBuys({ terms, value, standing, limits, dayStart }: AccountCase) {
  const used = buysSince(standing.orders, dayStart);
  if (terms.side === 'SELL' || used.plus(value).lte(limits.maxDailyBuys)) return null;
  return `today's buys and open ones come to ${writeUsd(used)}, this one is ${writeUsd(value)}, and a day's may be at most ${writeUsd(limits.maxDailyBuys)}`;
}

function cash({ terms, value, standing }: AccountCase) {
  const available = availableCash(standing);
  if (terms.side === 'SELL' || available.gte(value)) return null;
  const reserved = Exact.sub(standing.account.cash, available);
  const held = reserved.isZero() ? '' : `, of which open buys hold ${writeUsd(reserved)}`;
  return `this buy is ${writeUsd(value)}, and cash is ${writeUsd(standing.account.cash)}${held}. Candor uses no margin`;
}

function noShort({ terms: { side, symbol }, quantity, standing }: AccountCase) {
  const sellable = sellableShares(standing, symbol);
  if (side === 'BUY' || sellable.gte(quantity)) return null;
  const held = Exact.max(heldShares(standing, symbol), 0);
  const start = `this sells ${writeExact(quantity)} ${symbol}, and you hold ${writeExact(held)}`;
  if (sellable.eq(held)) return start;
  return `${start}, of which open sells and stops hold ${writeExact(held.minus(sellable))}. Cancel one of those first`;
}

function openBuy({ terms: { side, symbol }, standing: { orders, foreign } }: AccountCase) {
  const buys = [...orders, ...foreign].filter(
    (order) => order.side === 'BUY' && order.symbol === symbol && isOpen(order.status),
  );
  if (side === 'BUY' || buys.length === 0) return null;
  return `${symbol} has ${counted(buys.length, 'open buy order')}. Wait for the fill or cancel, then sell`;
}

/** The guards that must see every other order, and so run under the account's lock. */
export const ACCOUNT_GUARDS: readonly Guard<AccountCase>[] = [
  ['MIN_ORDER', minOrder],
  ['MAX_ORDER', maxOrder],
  ['MAX_DAILY_BUYS', maxDailyBuys],
  ['CASH', cash],
  ['NO_SHORT', noShort],
  ['OPEN_BUY', openBuy],
];
