import { listWarnings, outcomeOf } from '../../db/coaching/warning-rows.ts';
import type { OrderWarning } from '../../db/generated/prisma/client.ts';
import { ownScopeOf } from '../../db/practice/own-scope.ts';
import { MAX_CITED_TRADES } from '../../domain/coaching/costly-habits.ts';
import type { WarningOutcome } from '../../domain/coaching/warnings.ts';
import { heedWarning } from '../../services/coaching/order-warnings.ts';
import { builder } from '../builder.ts';
import { connectionOf, pageArgs, pageOf } from '../connections.ts';
import type { Context } from '../context.ts';
import { describedEnum } from '../enums.ts';
import { orRefusal, resultUnion } from '../errors.ts';
import { keyOf } from '../global-id.ts';
import { loadOrder } from '../orders/load-orders.ts';
import { OrderObject } from '../orders/order.ts';
import { loadTrades } from '../trades/load-record.ts';
import { SideEnum, TagEnum, TradeType } from '../trades/trade.ts';

const OutcomeEnum = describedEnum<WarningOutcome>(
  'OrderWarningOutcome',
  'What the trader did about a warning.',
  {
    OPEN: 'Nothing yet, and its occasion lasts.',
    HEEDED: 'They held off, or its occasion ended with no order against it.',
    OVERRIDDEN: 'An order went against it while its occasion lasted, even after holding off.',
  },
);

export const OrderWarningType = builder.objectRef<OrderWarning>('OrderWarning');

builder.node(OrderWarningType, {
  description:
    "A costly habit in the trader's record that an order would repeat. It blocks nothing. Private to its owner.",
  id: { resolve: ({ id }) => id },
  fields: (t) => ({
    habit: t.expose('habit', { type: TagEnum, description: 'The tag of the trades behind it.' }),
    message: t.exposeString('message', { description: 'Their count and cost, written by code.' }),
    trades: t.field({
      type: [TradeType],
      description: `The latest ${MAX_CITED_TRADES} of them at most, newest first.`,
      resolve: ({ tradeIds }, _args, context) => loadTrades(context, tradeIds),
    }),
    symbol: t.exposeString('symbol', { description: 'Of the order that first met it.' }),
    side: t.expose('side', { type: SideEnum, description: 'Of that order.' }),
    shownAt: t.field({
      type: 'DateTime',
      description: 'When it was first shown, in market time.',
      resolve: ({ shownAt }) => shownAt.getTime(),
    }),
    endsAt: t.field({
      type: 'DateTime',
      description: 'When its occasion ends, in market time.',
      resolve: ({ endsAt }) => endsAt.getTime(),
    }),
    outcome: t.field({
      type: OutcomeEnum,
      description: 'Whether it was heeded.',
      resolve: (warning, _args, { desk }) => outcomeOf(warning, desk.clock.now()),
    }),
    order: t.field({
      type: OrderObject,
      nullable: true,
      description: 'The first that went against it; null with none.',
      resolve: ({ orderId }, _args, context) => loadOrder(context, orderId),
    }),
  }),
});

function warningsOf({ desk, viewer }: Context, outcome: WarningOutcome | null) {
  return listWarnings(desk.prisma, ownScopeOf(desk, viewer.id), outcome, desk.clock.now());
}

const CountsType = builder.objectRef<object>('OrderWarningCounts').implement({
  description: 'How many warnings a trader was shown, by outcome.',
  fields: (t) => {
    const count = (outcome: WarningOutcome | null, description: string) =>
      t.int({
        description,
        resolve: (_counts, _args, context) => warningsOf(context, outcome).count(),
      });
    return {
      shown: count(null, 'All of them.'),
      heeded: count('HEEDED', 'Those that are HEEDED.'),
      overridden: count('OVERRIDDEN', 'Those that are OVERRIDDEN.'),
      open: count('OPEN', 'Those that are OPEN.'),
    };
  },
});

const Connection = connectionOf(OrderWarningType);

builder.queryFields((t) => ({
  orderWarnings: t.field({
    type: Connection,
    description: "Those that the viewer was shown. A practice's show only in that practice.",
    args: {
      ...pageArgs,
      outcome: t.arg({ type: OutcomeEnum, description: 'Default: any.' }),
    },
    resolve: (_root, args, context) => pageOf(warningsOf(context, args.outcome ?? null), args),
  }),
  orderWarningCounts: t.field({
    type: CountsType,
    description: 'Of `orderWarnings`.',
    resolve: () => ({}),
  }),
}));

const HeedInput = builder.inputType('OrderWarningHeedInput', {
  description: 'Which warning the trader heeds.',
  fields: (t) => ({ id: t.id({ required: true, description: "One of the viewer's warnings." }) }),
});

const Result = resultUnion(
  'OrderWarningResult',
  OrderWarningType,
  'The warning, or why nothing changed.',
);

builder.mutationField('orderWarningHeed', (t) =>
  t.field({
    type: Result,
    description: 'Records that the trader holds off. Refused once an order has gone against it.',
    args: { input: t.arg({ type: HeedInput, required: true, description: 'Which warning.' }) },
    resolve: (_root, { input }, { desk, viewer }) =>
      orRefusal(() => heedWarning(desk, viewer.id, keyOf('OrderWarning', input.id))),
  }),
);
