// The fields that lead from a decision to its orders and their trades, and back.
import { findOrder, readOrders } from '../../db/orders/order-rows.ts';
import { builder } from '../builder.ts';
import type { Context } from '../context.ts';
import { DecisionType } from '../decisions/decision.ts';
import { loadTrades } from '../trades/load-record.ts';
import { TradeType } from '../trades/trade.ts';
import { OrderObject } from './order.ts';

async function loadDecision({ reader }: Context, id: string | null | undefined) {
  return id ? ((await reader.decisions([id]))[0] ?? null) : null;
}

builder.objectFields(OrderObject, (t) => ({
  decision: t.field({
    type: DecisionType,
    nullable: true,
    description: 'What it follows; null for an order placed by hand.',
    resolve: ({ decisionId }, _args, context) => loadDecision(context, decisionId),
  }),
  trades: t.field({
    type: [TradeType],
    description: 'One for each fill, oldest first.',
    async resolve({ id }, _args, context) {
      const rows = await context.desk.prisma.trade.findMany({
        where: { orderId: id },
        select: { id: true },
        orderBy: { position: 'asc' },
      });
      return loadTrades(
        context,
        rows.map((row) => row.id),
      );
    },
  }),
}));

builder.objectFields(TradeType, (t) => ({
  order: t.field({
    type: OrderObject,
    nullable: true,
    description: 'Null unless it is the fill of a paper order.',
    resolve: ({ paper }, _args, { desk }) => paper && findOrder(desk.prisma, { id: paper.orderId }),
  }),
  decision: t.field({
    type: DecisionType,
    nullable: true,
    description: 'What its order followed; null if nothing.',
    async resolve({ paper }, _args, context) {
      const order =
        paper && (await context.desk.prisma.order.findUnique({ where: { id: paper.orderId } }));
      return loadDecision(context, order?.decisionId);
    },
  }),
}));

builder.objectField(DecisionType, 'orders', (t) =>
  t.field({
    type: [OrderObject],
    description: 'Those placed on it, protective stops included, oldest first.',
    resolve: ({ id }, _args, { desk, viewer }) =>
      readOrders(desk.prisma, { where: { decisionId: id, ownerId: viewer.id } }),
  }),
);
