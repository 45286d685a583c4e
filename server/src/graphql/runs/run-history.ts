import { groupListing } from '../../db/lists/totals.ts';
import { listRuns, RUN_TOTALS, runRows, withUsage, type RunSort } from '../../db/runs/run-list.ts';
import { builder } from '../builder.ts';
import { connectionOf, pageArgs, pageOf } from '../connections.ts';
import { ActionEnum } from '../decisions/decision.ts';
import { asStored, searchOf, sorting, symbolAndDayArgs, viewOf } from '../lists/list-args.ts';
import { periodKeys, totalsOf } from '../lists/totals.ts';
import { EngineEnum } from './engine.ts';
import { DepthEnum, OutlookEnum, RunKindEnum, RunStatusEnum } from './run-enums.ts';
import { RunType } from './run.ts';

const filterArgs = builder.args((t) => ({
  ...symbolAndDayArgs('day of `createdAt`, in UTC'),
  search: t.string({ description: "Part of a symbol or of a company's name, in any letter case." }),
  kind: t.field({ type: RunKindEnum, description: 'Default: both kinds.' }),
  status: t.field({ type: RunStatusEnum, description: 'Default: any status.' }),
  finalAction: t.field({
    type: ActionEnum,
    description: 'At least one of its decisions ended in this, after the risk gate.',
  }),
  depth: t.field({ type: DepthEnum, description: 'Only ANALYZE runs have one.' }),
  outlook: t.field({ type: OutlookEnum, description: 'Only ANALYZE runs have one.' }),
  engine: t.field({ type: EngineEnum, description: 'Default: both engines.' }),
  replay: t.boolean({ description: 'Only replays, or none. Default: both.' }),
}));

const order = sorting<RunSort>('RunSort', 'What runs are sorted by.', 'CREATED_AT', {
  CREATED_AT: 'When it was asked for.',
  SYMBOL: 'Its symbols, from the first.',
  COST: 'Its cost, or else its floor. Runs with neither come last, in both directions.',
  AS_OF: 'Its market time.',
  DURATION: 'From `createdAt` to `finishedAt`.',
});

const totals = totalsOf({
  noun: 'Run',
  description: 'Runs that have some keys in common. A mean is null with nothing to take it of.',
  keys: {
    kind: [RunKindEnum, 'The pipeline.'],
    status: [RunStatusEnum, 'The status.'],
    engine: [EngineEnum, 'The engine.'],
    depth: [DepthEnum, 'The depth, for ANALYZE runs.'],
    outlook: [OutlookEnum, 'The outlook, for ANALYZE runs.'],
    ...periodKeys('of `createdAt` in UTC'),
  },
  measures: {
    count: ['count', 'How many runs.'],
    failedCount: ['count', 'How many failed.'],
    meanSeconds: [
      'number',
      'The mean time from `createdAt` to `finishedAt`, of those that have ended.',
    ],
    modelCalls: ['count', 'How many requests went to a model.'],
    cost: ['money', 'What those cost. Null if any has no known price.'],
    costFloor: ['money', 'What those with a known price cost.'],
    meanCost: ['money', '`cost` for one run.'],
  },
});

const RunConnection = connectionOf(RunType);

builder.queryFields((t) => ({
  runs: t.field({
    type: RunConnection,
    description: 'The runs that the viewer asked for and that match every filter given.',
    args: { ...pageArgs, ...filterArgs, ...order.args },
    resolve(_root, args, context) {
      const rows = runRows(viewOf(context), { ...asStored(args), search: searchOf(args.search) });
      return pageOf(listRuns(context.desk.prisma, rows, order.orderOf(args)), args);
    },
  }),
  runTotals: t.field({
    type: totals.connection,
    description: 'Counts, costs and durations of `runs`.',
    args: { ...filterArgs, ...totals.args },
    resolve(_root, args, context) {
      const rows = runRows(viewOf(context), { ...asStored(args), search: searchOf(args.search) });
      return pageOf(
        groupListing(context.desk.prisma, withUsage(rows), RUN_TOTALS, totals.groupingOf(args)),
        args,
      );
    },
  }),
}));
