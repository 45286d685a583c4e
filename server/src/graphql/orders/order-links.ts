// The fields that lead from a decision to its orders and their trades, and back.
import { builder } from '../builder.ts';
import { DecisionType } from '../decisions/decision.ts';
import { loadDecision } from '../runs/load-runs.ts';
import { loadTrades } from '../trades/load-record.ts';
import { TradeType } from '../trades/trade.ts';
import { loadDecisionOrders, loadFills, loadOrder } from './load-orders.ts';
import { OrderObject } from './order.ts';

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
      const rows = await loadFills(context, id);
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
    resolve: ({ paper }, _args, context) => loadOrder(context, paper?.orderId),
  }),
  decision: t.field({
    type: DecisionType,
    nullable: true,
    description: 'What its order followed; null if nothing.',
    async resolve({ paper }, _args, context) {
      const order = await loadOrder(context, paper?.orderId);
      return loadDecision(context, order?.decisionId);
    },
  }),
}));

builder.objectField(DecisionType, 'orders', (t) =>
  t.field({
    type: [OrderObject],
    description: 'Those placed on it, protective stops included, oldest first.',
    resolve: ({ id }, _args, context) => loadDecisionOrders(context, id),
  }),
);
