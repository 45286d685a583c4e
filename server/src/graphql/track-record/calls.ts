import {
  CALL_TOTALS,
  callRows,
  listCalls,
  STANCE_TOTALS,
  stanceRows,
  type CallSort,
} from '../../db/grading/call-list.ts';
import { groupListing } from '../../db/lists/totals.ts';
import { ANALYSTS } from '../../domain/decisions/analysts/analyst-table.ts';
import { InvalidInputError } from '../../domain/failures/refusals.ts';
import { builder } from '../builder.ts';
import { connectionOf, pageArgs, pageOf } from '../connections.ts';
import { StanceEnum } from '../decisions/agent-report.ts';
import { ACTION_KEYS, ORIGIN_KEYS, verdictArgs } from '../decisions/decision-filters.ts';
import { CallType, RecordKindEnum } from '../grading/call.ts';
import { asStored, sorting, viewOf } from '../lists/list-args.ts';
import { totalsOf, type KeyField, type MeasureField } from '../lists/totals.ts';

const filterArgs = builder.args((t) => ({
  ...verdictArgs,
  record: t.field({ type: RecordKindEnum, description: 'Default: every record.' }),
  analyst: t.string({
    description: `One who took a stance: ${ANALYSTS.join(', ')}. Default: any.`,
  }),
  stance: t.field({ type: StanceEnum, description: 'How `analyst` leaned, or else any analyst.' }),
  graded: t.boolean({
    description: 'Whether it has a `grade` or a `cutShortGrade`. Default: either way.',
  }),
  gradedSince: t.field({
    type: 'DateTime',
    description:
      'Only calls whose grade could first be known at or after this market time. Default: any call.',
  }),
  provedRight: t.boolean({
    description:
      'Whether `managerAction` did. Either value leaves out the calls that have no alpha.',
  }),
  minAlpha: t.float({ description: "The least of its grade's alpha, as a fraction." }),
  maxAlpha: t.float({ description: "The most of its grade's alpha, as a fraction." }),
}));

function analystOf({ analyst }: { analyst?: string | null }) {
  const known = ANALYSTS.find((name) => name === analyst?.trim().toLowerCase());
  if (analyst && !known)
    throw new InvalidInputError(`\`analyst\` must be one of ${ANALYSTS.join(', ')}.`);
  return { analyst: known };
}

const order = sorting<CallSort>('CallSort', 'What calls are sorted by.', 'AS_OF', {
  AS_OF: 'Its market time.',
  SYMBOL: 'Its symbol.',
  CONFIDENCE: "The manager's confidence.",
  ALPHA: "Its grade's alpha, whatever the call was.",
  EARNED_ALPHA: 'What following it earned: alpha for a BUY, minus alpha for a SELL, 0 for a HOLD.',
  REALIZED_RETURN: "Its grade's return, whatever the call was.",
});

const KEYS = {
  record: [RecordKindEnum, 'The record, since records are never mixed.'],
  model: ['String', "The manager's model, if it was one."],
  ...ORIGIN_KEYS,
} satisfies Record<string, KeyField>;

const SCORES = {
  count: ['count', 'How many calls, repeats included.'],
  gradedCount: ['count', 'How many have a `grade` or a `cutShortGrade`.'],
  scoredCount: ['count', 'How many of those have an alpha, and so can prove right.'],
  hits: [
    'count',
    'How many proved right: alpha above 0 (BUY), below 0 (SELL), within 0.02 (HOLD).',
  ],
  hitRate: ['number', '`hits` over `scoredCount`.'],
  meanAlpha: [
    'number',
    'What following one earned: alpha for a BUY, minus alpha for a SELL, 0 for a HOLD.',
  ],
  meanRealizedReturn: [
    'number',
    "The mean of the instruments' own returns, whatever the calls were.",
  ],
  meanConfidence: ['number', 'The mean confidence, graded or not.'],
  brier: ['number', 'The Brier score: 0 is perfect, and always saying 0.5 scores 0.25.'],
} satisfies Record<string, MeasureField>;

const PLAIN =
  'Its means are plain, and null with nothing to take them of. `trackRecord` discounts overlapping calls, and says what is only luck.';

const callTotals = totalsOf({
  noun: 'Call',
  description: `Calls that have some keys in common, scored by the manager's action. ${PLAIN}`,
  keys: { ...KEYS, ...ACTION_KEYS },
  always: ['record'],
  measures: SCORES,
});

const analystTotals = totalsOf({
  noun: 'Analyst',
  description: `One analyst's stances, each scored as if it had been the call: BULLISH as a BUY, BEARISH as a SELL, NEUTRAL as a HOLD. ${PLAIN}`,
  keys: {
    ...KEYS,
    analyst: ['String', 'The analyst, such as `technical`.'],
    stance: [StanceEnum, 'Which way it leaned.'],
  },
  always: ['record', 'analyst'],
  measures: SCORES,
});

const CallConnection = connectionOf(CallType);

builder.queryFields((t) => ({
  calls: t.field({
    type: CallConnection,
    description:
      "The viewer's calls that match every filter given, by default the latest `asOf` first.",
    args: { ...pageArgs, ...filterArgs, ...order.args },
    resolve(_root, args, context) {
      const view = viewOf(context);
      const rows = callRows(view, { ...asStored(args), ...analystOf(args) });
      return pageOf(listCalls(context.desk.prisma, view, rows, order.orderOf(args)), args);
    },
  }),
  callTotals: t.field({
    type: callTotals.connection,
    description: 'Counts of `calls`, and the means of their grades.',
    args: { ...filterArgs, ...callTotals.args },
    resolve(_root, args, context) {
      const rows = callRows(viewOf(context), { ...asStored(args), ...analystOf(args) });
      return pageOf(
        groupListing(context.desk.prisma, rows, CALL_TOTALS, callTotals.groupingOf(args)),
        args,
      );
    },
  }),
  analystTotals: t.field({
    type: analystTotals.connection,
    description:
      'How each analyst did in `calls`. With `sort: MEAN_ALPHA`, the one that graded best comes first.',
    args: { ...filterArgs, ...analystTotals.args },
    resolve(_root, args, context) {
      const rows = stanceRows(viewOf(context), { ...asStored(args), ...analystOf(args) });
      return pageOf(
        groupListing(context.desk.prisma, rows, STANCE_TOTALS, analystTotals.groupingOf(args)),
        args,
      );
    },
  }),
}));
