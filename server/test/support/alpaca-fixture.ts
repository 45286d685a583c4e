import { afterEach, beforeEach } from 'vitest';
import { createAlpacaBroker } from '../../src/adapters/alpaca/alpaca-broker.ts';
import type { AlpacaOptions } from '../../src/adapters/alpaca/alpaca-client.ts';
import type { BrokerOrder } from '../../src/domain/orders/order.ts';
import type { Broker } from '../../src/ports/broker.ts';
import { startAlpacaServer, type AlpacaServer } from './alpaca-server.ts';

const PRICES = { ZVX: '100', 'BRK.B': '450', 'BTC/USD': '60000', PENNY: '0.5' };

/** A market buy of ten shares, unless told otherwise. */
export function brokerOrder(changes: Partial<BrokerOrder> = {}): BrokerOrder {
  return {
    clientOrderId: 'mine-1',
    symbol: 'ZVX',
    side: 'BUY',
    type: 'MARKET',
    timeInForce: 'DAY',
    quantity: '10',
    notional: null,
    limitPrice: null,
    stopPrice: null,
    placedAt: Date.parse('2024-09-16T15:00:00Z'),
    basisDay: '2024-09-16',
    ...changes,
  };
}

export function brokerAt(server: AlpacaServer, options: Partial<AlpacaOptions> = {}): Broker {
  return createAlpacaBroker(
    { ...server.api.keys, baseUrl: server.url, loopback: true },
    { offline: true, timeoutMs: 30_000, backoffMs: 1, ...options },
  );
}

/** A new loopback Alpaca for each test of the file, with the real adapter pointed at it. */
export function useAlpaca(): () => AlpacaServer & { broker: Broker } {
  let server: AlpacaServer;
  beforeEach(async () => {
    server = await startAlpacaServer(PRICES);
  });
  afterEach(() => server.close());
  return () => ({ ...server, broker: brokerAt(server) });
}
