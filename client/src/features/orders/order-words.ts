import type { OrderStatus, OrderType, Side, TimeInForce } from '../../api/generated.ts';
import type { Look } from '../../ui/tag.tsx';

export const ORDER_STATUSES: Record<OrderStatus, Look & { title: string }> = {
  PENDING: { label: 'Sending', tone: 'accent', title: 'On its way to the broker' },
  UNKNOWN: {
    label: 'Unconfirmed',
    tone: 'amber',
    title: 'The broker did not answer. Candor is looking for the order, and counts it as open',
  },
  ACCEPTED: { label: 'Waiting', tone: 'accent', title: 'The broker has it. Nothing has filled' },
  PARTIALLY_FILLED: { label: 'Partly filled', tone: 'teal', title: 'The rest is still open' },
  FILLED: { label: 'Filled', tone: 'gain', title: 'All of it has filled' },
  CANCELLED: { label: 'Cancelled', tone: 'neutral', title: 'Withdrawn before all had filled' },
  EXPIRED: { label: 'Expired', tone: 'neutral', title: 'Its time ran out before all had filled' },
  REJECTED: { label: 'Rejected', tone: 'loss', title: 'The broker refused it, or never got it' },
};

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
