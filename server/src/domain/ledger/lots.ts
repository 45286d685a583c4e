import type { Decimal } from 'decimal.js';
import { Exact, ZERO } from '../money/exact.ts';

/** Shares that were acquired together, and what they cost in all. */
export interface Lot {
  quantity: Decimal;
  cost: Decimal;
}

/** Removes up to that many shares, first in, first out, and gives what it removed. */
export function takeFromLots(lots: Lot[], quantity: Decimal.Value): Lot {
  const taken = { quantity: ZERO, cost: ZERO };
  for (let lot = lots[0]; lot && taken.quantity.lt(quantity); lot = lots[0]) {
    const part = Exact.min(lot.quantity, Exact.sub(quantity, taken.quantity));
    const cost = part.eq(lot.quantity) ? lot.cost : lot.cost.times(part).div(lot.quantity);
    if (part.eq(lot.quantity)) lots.shift();
    else lots[0] = { quantity: lot.quantity.minus(part), cost: lot.cost.minus(cost) };
    taken.quantity = taken.quantity.plus(part);
    taken.cost = taken.cost.plus(cost);
  }
  return taken;
}
