import type { Given } from '../../db/lists/conditions.ts';
import { groupListing } from '../../db/lists/totals.ts';
import {
  listOrders,
  ORDER_TOTALS,
  orderRows,
  type OrderFilter,
  type OrderSort,
} from '../../db/orders/order-list.ts';
import { presentAccount } from '../../services/orders/paper-accounts.ts';
import { builder } from '../builder.ts';
import { connectionOf, pageArgs, pageOf } from '../connections.ts';
import type { Context } from '../context.ts';
import { asStored, sorting, symbolAndDayArgs, viewOf } from '../lists/list-args.ts';
import { periodKeys, SYMBOL_KEY, totalsOf } from '../lists/totals.ts';
import { SideEnum } from '../trades/trade.ts';
import { BrokerEnum, OrderStatusEnum, OrderTypeEnum } from './order-enums.ts';
import { OrderObject } from './order.ts';

const filterArgs = builder.args((t) => ({
  ...symbolAndDayArgs('day of `placedAt`, in UTC'),
  open: t.boolean({ description: 'Only open orders, or only ended ones. Default: both.' }),
  simulated: t.boolean({
    description:
      'Only those of the account that `account` gives for this value. Default: of every account, past ones too.',
  }),
  status: t.field({ type: OrderStatusEnum, description: 'Default: any status.' }),
  side: t.field({ type: SideEnum, description: 'Default: both sides.' }),
  type: t.field({ type: OrderTypeEnum, description: 'Default: any type.' }),
  moveId: t.id({ description: "Only those placed on one of this move's `decisions`." }),
  onDecision: t.boolean({ description: 'Whether it has a `decision`. Default: either way.' }),
  byAutopilot: t.boolean({
    description: 'Whether it has an `autopilotSession`. Default: either way.',
  }),
}));

async function rowsOf(context: Context, args: Given<OrderFilter & { simulated: boolean }>) {
  const { simulated = null } = args;
  const account =
    simulated === null ? null : await presentAccount(context.desk, context.viewer.id, simulated);
  return orderRows(viewOf(context), { ...asStored(args), accountId: account?.id });
}

const order = sorting<OrderSort>('OrderSort', 'What orders are sorted by.', 'CREATED_AT', {
  CREATED_AT: 'When it was placed.',
  SYMBOL: 'Its symbol.',
  VALUE: 'Its `value`.',
  FILLED_VALUE: 'Its `filledValue`.',
});

const totals = totalsOf({
  noun: 'Order',
  description:
    "Orders that have some keys in common. Each order's values are in USD, and buys and sells both add to a sum.",
  keys: {
    symbol: SYMBOL_KEY,
    side: [SideEnum, 'The side.'],
    type: [OrderTypeEnum, 'The type.'],
    status: [OrderStatusEnum, 'The status.'],
    broker: [BrokerEnum, 'The broker.'],
    ...periodKeys('of `placedAt` in UTC'),
  },
  measures: {
    count: ['count', 'How many orders.'],
    openCount: ['count', 'How many are open.'],
    filledCount: ['count', 'How many have filled, in whole or in part.'],
    value: ['money', 'The sum of their `value`.'],
    filledValue: ['money', 'The sum of their `filledValue`.'],
    meanFilledValue: ['money', '`filledValue` over `filledCount`, to the cent. Null with no fill.'],
  },
});

const OrderConnection = connectionOf(OrderObject);

builder.queryFields((t) => ({
  orders: t.field({
    type: OrderConnection,
    description: "The viewer's orders. A practice shows only its own, and real time none of those.",
    args: { ...pageArgs, ...filterArgs, ...order.args },
    resolve: async (_root, args, context) =>
      pageOf(
        listOrders(context.desk.prisma, await rowsOf(context, args), order.orderOf(args)),
        args,
      ),
  }),
  orderTotals: t.field({
    type: totals.connection,
    description: 'Counts and values of `orders`.',
    args: { ...filterArgs, ...totals.args },
    async resolve(_root, args, context) {
      const rows = await rowsOf(context, args);
      return pageOf(
        groupListing(context.desk.prisma, rows, ORDER_TOTALS, totals.groupingOf(args)),
        args,
      );
    },
  }),
}));
