import { groupListing } from '../../db/lists/totals.ts';
import {
  DECISION_TOTALS,
  decisionRows,
  listDecisions,
  type DecisionSort,
} from '../../db/runs/decision-list.ts';
import { builder } from '../builder.ts';
import { connectionOf, pageArgs, pageOf } from '../connections.ts';
import { asStored, sorting, viewOf } from '../lists/list-args.ts';
import { totalsOf } from '../lists/totals.ts';
import { ACTION_KEYS, ORIGIN_KEYS, verdictArgs } from './decision-filters.ts';
import { RuleEnum } from './decision-parts.ts';
import { DecisionType } from './decision.ts';

const filterArgs = builder.args((t) => ({
  ...verdictArgs,
  overridden: t.boolean({
    description: 'Whether the risk gate changed the action. Default: either way.',
  }),
  riskRule: t.field({ type: RuleEnum, description: 'One of its `riskFlags` is of this rule.' }),
  replay: t.boolean({ description: 'Only those of replays, or none. Default: both.' }),
  ordered: t.boolean({ description: 'Whether it has any `orders`. Default: either way.' }),
}));

const order = sorting<DecisionSort>('DecisionSort', 'What decisions are sorted by.', 'CREATED_AT', {
  CREATED_AT: 'When it was made, in real time.',
  AS_OF: 'Its market time.',
  SYMBOL: 'Its symbol.',
  CONFIDENCE: "The manager's confidence.",
  FINAL_SIZE: 'The size that the gate allowed.',
});

const totals = totalsOf({
  noun: 'Decision',
  description:
    'Decisions that have some keys in common. A mean is null with nothing to take it of.',
  keys: { ...ORIGIN_KEYS, ...ACTION_KEYS },
  measures: {
    count: ['count', 'How many decisions.'],
    overriddenCount: ['count', 'In how many the risk gate changed the action.'],
    orderedCount: ['count', 'How many have an order.'],
    meanConfidence: ['number', "The mean of the manager's confidence."],
    meanFinalSize: ['number', 'The mean `finalSize`, of those that have one.'],
  },
});

const DecisionConnection = connectionOf(DecisionType);

builder.queryFields((t) => ({
  decisions: t.field({
    type: DecisionConnection,
    description: "The viewer's decisions that match every filter given.",
    args: { ...pageArgs, ...filterArgs, ...order.args },
    resolve(_root, args, context) {
      const rows = decisionRows(viewOf(context), asStored(args));
      return pageOf(listDecisions(context.desk.prisma, rows, order.orderOf(args)), args);
    },
  }),
  decisionTotals: t.field({
    type: totals.connection,
    description: 'Counts and means of `decisions`. For how they turned out, see `callTotals`.',
    args: { ...filterArgs, ...totals.args },
    resolve(_root, args, context) {
      const rows = decisionRows(viewOf(context), asStored(args));
      return pageOf(
        groupListing(context.desk.prisma, rows, DECISION_TOTALS, totals.groupingOf(args)),
        args,
      );
    },
  }),
}));
