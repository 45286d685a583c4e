import type { Broker, OrderType, Side, TimeInForce } from '../api/generated.ts';

export const ORDER_SIDES: Record<Side, string> = { BUY: 'Buy', SELL: 'Sell' };

export const ORDER_TYPES: Record<OrderType, string> = {
  MARKET: 'Market',
  LIMIT: 'Limit',
  STOP: 'Stop',
};

export const TIMES_IN_FORCE: Record<TimeInForce, string> = {
  DAY: 'For the day',
  UNTIL_CANCELLED: 'Until cancelled',
};

export const BROKERS: Record<Broker, { label: string; meaning: string }> = {
  BUILT_IN: {
    label: 'Built-in broker',
    meaning: 'Candor keeps this account in its own ledger, and applies splits and dividends.',
  },
  ALPACA: {
    label: 'Alpaca paper',
    meaning: 'Alpaca keeps this account. Its cash and positions are read from there each time.',
  },
};

/** Each trader has two paper accounts, named after what they trade. */
export const accountLabel = (simulated: boolean) => (simulated ? 'Demo symbols' : 'Real symbols');
