import type { OrderStatus, ReportedStatus } from './order.ts';

/** GIVEN_UP is an order that Candor ended without the broker's word, which therefore overrules it. */
type OrderState = OrderStatus | 'GIVEN_UP';

const ENDS = ['FILLED', 'CANCELLED', 'EXPIRED', 'REJECTED'] as const;
const REPORTED: readonly ReportedStatus[] = ['ACCEPTED', 'PARTIALLY_FILLED', ...ENDS];

/** Every legal change of status. A report that asks for another is older than what is stored. */
const TRANSITIONS: Record<OrderState, readonly OrderStatus[]> = {
  PENDING: ['UNKNOWN', ...REPORTED],
  UNKNOWN: REPORTED,
  ACCEPTED: ['PARTIALLY_FILLED', ...ENDS],
  PARTIALLY_FILLED: ENDS,
  FILLED: [],
  CANCELLED: [],
  EXPIRED: [],
  REJECTED: [],
  GIVEN_UP: REPORTED,
};

/** The broker has not said that it has the order. */
export const UNCONFIRMED_STATUSES: OrderStatus[] = ['PENDING', 'UNKNOWN'];
export const OPEN_STATUSES: OrderStatus[] = [
  ...UNCONFIRMED_STATUSES,
  'ACCEPTED',
  'PARTIALLY_FILLED',
];

export function isOpen(status: OrderStatus): boolean {
  return OPEN_STATUSES.includes(status);
}

export function mayBecome(
  order: { status: OrderStatus; givenUp: boolean },
  to: OrderStatus,
): boolean {
  return TRANSITIONS[order.givenUp ? 'GIVEN_UP' : order.status].includes(to);
}
