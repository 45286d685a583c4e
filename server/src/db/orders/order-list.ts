import { OPEN_STATUSES } from '../../domain/orders/transitions.ts';
import { Prisma, type OrderStatus, type OrderType, type Side } from '../generated/prisma/client.ts';
import {
  allOf,
  is,
  within,
  type DayRange,
  type Given,
  type Rows,
  type View,
} from '../lists/conditions.ts';
import { byText, listerOf, type SortKey } from '../lists/keyset.ts';
import { countWhere, periodsOf } from '../lists/totals.ts';
import { followsMove } from '../moves/move-ties.ts';
import { readOrders } from './order-rows.ts';

const { sql, join } = Prisma;

export interface OrderFilter extends DayRange {
  accountId: string;
  symbol: string;
  open: boolean;
  status: OrderStatus;
  side: Side;
  type: OrderType;
  moveId: string;
  onDecision: boolean;
  byAutopilot: boolean;
}

const OPEN = sql`o.status IN (${join(OPEN_STATUSES)})`;

/** A practice shows only its own, as in `accountsInView`. */
export function orderRows(view: View, filter: Given<OrderFilter>): Rows {
  return {
    name: 'orders',
    from: sql`"Order" o JOIN "PaperAccount" a ON a.id = o."accountId"`,
    where: allOf(
      sql`o."ownerId" = ${view.ownerId} AND a."practiceId" IS NOT DISTINCT FROM ${view.practiceId}`,
      is(sql`o."accountId"`, filter.accountId),
      is(sql`o.symbol`, filter.symbol),
      within(sql`o."placedAt"`, filter),
      is(OPEN, filter.open),
      is(sql`o.status`, filter.status),
      is(sql`o.side`, filter.side),
      is(sql`o.type`, filter.type),
      followsMove(sql`o."decisionId"`, view, filter.moveId),
      is(sql`o."decisionId" IS NOT NULL`, filter.onDecision),
      is(sql`o."autopilotSessionId" IS NOT NULL`, filter.byAutopilot),
    ),
  };
}

const SORT_KEYS = {
  CREATED_AT: null,
  SYMBOL: byText(sql`o.symbol`),
  VALUE: { value: sql`o.value`, type: 'numeric' },
  FILLED_VALUE: { value: sql`o."filledValue"`, type: 'numeric' },
} satisfies Record<string, SortKey | null>;

export type OrderSort = keyof typeof SORT_KEYS;

export const listOrders = listerOf(sql`o.id`, SORT_KEYS, (prisma, where) =>
  readOrders(prisma, { where }),
);

const FILLED = sql`o."filledQuantity" > 0`;

/** Both values are stored in USD, whatever the currency of the price. */
export const ORDER_TOTALS = {
  keys: {
    symbol: sql`o.symbol`,
    side: sql`o.side`,
    type: sql`o.type`,
    status: sql`o.status`,
    broker: sql`a.broker`,
    ...periodsOf(sql`o."placedAt"`),
  },
  measures: {
    count: sql`count(*)`,
    openCount: countWhere(OPEN),
    filledCount: countWhere(FILLED),
    value: sql`coalesce(sum(o.value), 0)`,
    filledValue: sql`coalesce(sum(o."filledValue"), 0)`,
    meanFilledValue: sql`round(avg(o."filledValue") FILTER (WHERE ${FILLED}), 2)`,
  },
};
