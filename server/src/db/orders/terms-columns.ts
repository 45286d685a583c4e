import type { BrokerOrder } from '../../domain/orders/order.ts';
import { dayFrom, decimalFrom, toColumn } from '../columns.ts';
import type { BookOrder, Order } from '../generated/prisma/client.ts';

// The columns that an intent and the built-in broker's order have in common.

export function termsColumns(order: BrokerOrder) {
  const {
    clientOrderId,
    symbol,
    side,
    type,
    timeInForce,
    quantity,
    notional,
    limitPrice,
    stopPrice,
  } = order;
  return {
    clientOrderId,
    symbol,
    side,
    type,
    timeInForce,
    quantity,
    notional,
    limitPrice,
    stopPrice,
    basisDay: toColumn(order.basisDay),
    placedAt: toColumn(order.placedAt),
  };
}

export function termsFrom(row: BookOrder | Order): BrokerOrder {
  const { clientOrderId, symbol, side, type, timeInForce } = row;
  return {
    clientOrderId,
    symbol,
    side,
    type,
    timeInForce,
    quantity: decimalFrom(row.quantity),
    notional: decimalFrom(row.notional),
    limitPrice: decimalFrom(row.limitPrice),
    stopPrice: decimalFrom(row.stopPrice),
    basisDay: dayFrom(row.basisDay),
    placedAt: row.placedAt.getTime(),
  };
}
