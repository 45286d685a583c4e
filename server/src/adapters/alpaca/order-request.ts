import type { trading } from '@alpacahq/alpaca-trade-api/rest';
import type { BrokerOrder } from '../../domain/orders/order.ts';
import { isCoin, toAlpacaSymbol } from './symbols.ts';

const TYPES = { MARKET: 'market', LIMIT: 'limit', STOP: 'stop' } as const;

export function orderRequest(order: BrokerOrder): trading.CreateOrderRequest {
  return {
    clientOrderId: order.clientOrderId,
    symbol: toAlpacaSymbol(order.symbol),
    side: order.side === 'BUY' ? 'buy' : 'sell',
    type: TYPES[order.type],
    // Alpaca has no day order for a coin, whose market order fills at once in any case.
    timeInForce: order.timeInForce === 'DAY' && !isCoin(order.symbol) ? 'day' : 'gtc',
    qty: order.quantity ?? undefined,
    notional: order.notional ?? undefined,
    limitPrice: order.limitPrice ?? undefined,
    stopPrice: order.stopPrice ?? undefined,
  };
}
