import { Decimal } from 'decimal.js';
import { z } from 'zod';
import type { Filled, OrderReport } from '../../domain/orders/order.ts';
import { oneLine } from '../../domain/text/outside-text.ts';
import { decimal, orNull } from './reply-fields.ts';
import { fromAlpacaSymbol } from './symbols.ts';

const text = z.string().min(1).transform(oneLine);
const subject = z.object({
  symbol: orNull(text),
  assetClass: orNull(text),
  side: orNull(z.enum(['buy', 'sell'])),
});

const orderFields = subject.extend({
  id: text,
  clientOrderId: text,
  status: text,
  legs: orNull(z.array(subject)),
  qty: orNull(decimal),
  notional: orNull(decimal),
  limitPrice: orNull(decimal),
  stopPrice: orNull(decimal),
  filledQty: decimal.nullish(),
  filledAvgPrice: orNull(decimal),
  filledAt: orNull(z.date()),
  updatedAt: orNull(z.date()),
});
type Order = z.infer<typeof orderFields>;
type Standing = Pick<OrderReport, 'status' | 'reason'>;

const UNFILLED_ENDINGS = new Map<string, Standing>([
  ['canceled', { status: 'CANCELLED', reason: null }],
  ['expired', { status: 'EXPIRED', reason: null }],
  ['rejected', { status: 'REJECTED', reason: 'Alpaca rejected it after taking it.' }],
  // Candor never replaces an order, and no guard has seen the new terms: the successor is drift.
  ['replaced', { status: 'CANCELLED', reason: 'It was replaced by another order at Alpaca.' }],
]);

function filledOf({ filledQty, filledAvgPrice, filledAt, updatedAt }: Order): Filled | null {
  if (!filledQty || !filledAvgPrice) return null;
  const value = Decimal.mul(filledQty, filledAvgPrice);
  if (value.lte(0)) return null;
  return {
    quantity: filledQty,
    averagePrice: filledAvgPrice,
    value: value.toFixed(),
    at: (filledAt ?? updatedAt ?? new Date()).getTime(),
  };
}

/** An order stays open under any unknown status, and for as long as a fill of it lacks a price. */
function standingOf(order: Order, filled: Filled | null): Standing {
  const unpriced = filled === null && new Decimal(order.filledQty ?? 0).gt(0);
  const ending = unpriced ? undefined : UNFILLED_ENDINGS.get(order.status);
  if (ending) return ending;
  if (filled === null) return { status: 'ACCEPTED', reason: null };
  const whole = order.status === 'filled' || order.qty === filled.quantity;
  return { status: whole ? 'FILLED' : 'PARTIALLY_FILLED', reason: null };
}

export const orderReply = orderFields.transform((order): OrderReport => {
  // An order of several option legs has no symbol or side of its own.
  const { symbol, assetClass, side } = order.symbol ? order : (order.legs?.[0] ?? order);
  const filled = filledOf(order);
  return {
    clientOrderId: order.clientOrderId,
    brokerOrderId: order.id,
    symbol: symbol ? fromAlpacaSymbol(symbol, assetClass) : 'several contracts',
    side: side === 'sell' ? 'SELL' : 'BUY',
    quantity: order.notional === null ? order.qty : null,
    notional: order.notional,
    limitPrice: order.limitPrice,
    stopPrice: order.stopPrice,
    ...standingOf(order, filled),
    filled,
  };
});
