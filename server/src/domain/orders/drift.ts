import { writeExact } from '../money/exact.ts';
import { writeUsd } from './account.ts';
import type { OrderReport } from './order.ts';

/** An order that someone placed at the broker itself, such as "Buy 10 AAPL, limit 180.00". */
export function describeForeign(report: OrderReport): string {
  const { side, symbol, quantity, notional, limitPrice, stopPrice } = report;
  const size = quantity === null ? `${writeUsd(notional ?? 0)} of` : writeExact(quantity);
  return [
    `${side === 'BUY' ? 'Buy' : 'Sell'} ${size} ${symbol}`,
    ...(stopPrice === null ? [] : [`stop ${writeExact(stopPrice, 2)}`]),
    ...(limitPrice === null ? [] : [`limit ${writeExact(limitPrice, 2)}`]),
  ].join(', ');
}
