import { Decimal } from 'decimal.js';
import type { Money } from '../money/money.ts';
import { isClosing, type ClosingTrade } from './record.ts';
import type { Side, Trade } from './trade.ts';

const OPPOSITE: Record<Side, Side> = { BUY: 'SELL', SELL: 'BUY' };

interface Lot {
  opening: Trade;
  quantity: Decimal;
}

export interface Outcome {
  /** The trade that opened the shares; null where it is not on record. */
  opening: Trade | null;
  closing: ClosingTrade;
  result: Money;
}

/**
 * Each closing trade's result, shared among the trades that opened its shares, first in, first out.
 * A purchase has no result of its own, so this is how a bad one gets its cost. Takes oldest first.
 */
export function outcomesOf(record: readonly Trade[]): Outcome[] {
  const openLots = new Map<string, Lot[]>();
  return record.flatMap((trade) => {
    const key = `${isClosing(trade) ? OPPOSITE[trade.side] : trade.side} ${trade.symbol}`;
    const lots = openLots.get(key) ?? [];
    openLots.set(key, lots);
    if (isClosing(trade)) return shareResult(trade, takeOldest(lots, new Decimal(trade.quantity)));
    lots.push({ opening: trade, quantity: new Decimal(trade.quantity) });
    return [];
  });
}

function takeOldest(lots: Lot[], quantity: Decimal): Lot[] {
  const taken: Lot[] = [];
  let wanted = quantity;
  for (let lot = lots[0]; lot && wanted.greaterThan(0); lot = lots[0]) {
    const part = Decimal.min(lot.quantity, wanted);
    if (part.greaterThan(0)) taken.push({ opening: lot.opening, quantity: part });
    wanted = wanted.minus(part);
    lot.quantity = lot.quantity.minus(part);
    if (lot.quantity.isZero()) lots.shift();
  }
  return taken;
}

/** By quantity, and then a lot bought dearer than the others bears that difference itself. */
function shareResult(closing: ClosingTrade, lots: readonly Lot[]): Outcome[] {
  if (lots.length === 0) return [{ opening: null, closing, result: closing.pnl }];
  const { amount, currency } = closing.pnl;
  const comparable = lots.every(({ opening }) => opening.price.currency === currency);
  const costOf = (lot: Lot) => lot.quantity.times(comparable ? lot.opening.price.amount : 0);
  const quantity = lots.reduce((sum, lot) => sum.plus(lot.quantity), new Decimal(0));
  const cost = lots.reduce((sum, lot) => sum.plus(costOf(lot)), new Decimal(0));
  return lots.map((lot) => {
    const share = lot.quantity.dividedBy(quantity);
    const overpaid = costOf(lot).minus(cost.times(share));
    const result = share.times(amount).minus(closing.side === 'SELL' ? overpaid : overpaid.neg());
    return { opening: lot.opening, closing, result: { amount: result.toFixed(), currency } };
  });
}
