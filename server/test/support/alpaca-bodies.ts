import type { AlpacaExchange, AlpacaOrder } from './alpaca-exchange.ts';
import { isCrypto } from './alpaca-rules.ts';

const timestamp = (at: number) => new Date(at).toISOString().replace('Z', '123456Z');
const classOf = (symbol: string) => (isCrypto(symbol) ? 'crypto' : 'us_equity');

export function accountBody(exchange: AlpacaExchange): object {
  return {
    id: exchange.accountId,
    account_number: 'PA0000000001',
    status: 'ACTIVE',
    currency: 'USD',
    cash: exchange.cash.toFixed(),
    equity: exchange.equity.toFixed(),
    buying_power: exchange.buyingPower.toFixed(2),
    multiplier: '4',
    shorting_enabled: true,
    account_blocked: false,
    trading_blocked: false,
    trade_suspended_by_user: false,
    ...exchange.accountFields,
  };
}

export function positionsBody(exchange: AlpacaExchange): object[] {
  return [...exchange.holdings].map(([symbol, { qty, cost }]) => ({
    symbol: symbol.replace('/', ''),
    asset_class: classOf(symbol),
    side: qty.isNegative() ? 'short' : 'long',
    qty: qty.toFixed(),
    qty_available: exchange.availableOf(symbol).toFixed(),
    avg_entry_price: cost.div(qty).toDecimalPlaces(6).toFixed(),
    cost_basis: cost.toDecimalPlaces(6).toFixed(),
    market_value: qty.mul(exchange.priceOf(symbol)).toDecimalPlaces(6).toFixed(),
    current_price: exchange.priceOf(symbol).toFixed(),
  }));
}

export function orderBody(order: AlpacaOrder): object {
  const { filledQty, filledValue, status } = order;
  const timeIf = (happened: boolean) => (happened ? timestamp(order.updatedAt) : null);
  return {
    id: order.id,
    client_order_id: order.client_order_id,
    symbol: order.symbol,
    asset_class: classOf(order.symbol),
    side: order.side,
    type: order.type,
    order_type: order.type,
    order_class: '',
    time_in_force: order.time_in_force,
    status,
    qty: order.qty?.toFixed() ?? null,
    notional: order.notional?.toFixed() ?? null,
    limit_price: order.limit_price?.toFixed() ?? null,
    stop_price: order.stop_price?.toFixed() ?? null,
    trail_percent: order.trail_percent?.toFixed() ?? null,
    filled_qty: filledQty.toFixed(),
    filled_avg_price: filledQty.isZero()
      ? null
      : filledValue.div(filledQty).toDecimalPlaces(6).toFixed(),
    created_at: timestamp(order.submittedAt),
    submitted_at: timestamp(order.submittedAt),
    updated_at: timestamp(order.updatedAt),
    filled_at: timeIf(status === 'filled'),
    canceled_at: timeIf(status === 'canceled'),
    expired_at: timeIf(status === 'expired'),
    replaced_at: timeIf(status === 'replaced'),
    extended_hours: false,
    legs: null,
  };
}
