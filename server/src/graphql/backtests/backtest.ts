import { readCountedCalls } from '../../db/backtests/backtest-calls.ts';
import type { Backtest } from '../../db/generated/prisma/client.ts';
import { newestFirst } from '../../db/paging.ts';
import type { Step } from '../../domain/backtests/terms.ts';
import { isSimulated } from '../../domain/market/instrument.ts';
import { findBacktest, knownBacktests } from '../../services/backtests/backtest-status.ts';
import { isResumable } from '../../services/backtests/start-backtest.ts';
import { builder } from '../builder.ts';
import { connectionOf, pageArgs, pageOf } from '../connections.ts';
import { UsageType, withCalls } from '../cost/usage.ts';
import { describedEnum } from '../enums.ts';
import { resultUnion } from '../errors.ts';
import { keyOf } from '../global-id.ts';
import { listLoader } from '../loaders.ts';
import { EngineEnum } from '../runs/engine.ts';
import { DepthEnum, OutlookEnum, RunStatusEnum } from '../runs/run-enums.ts';

export const StepEnum = describedEnum<Step>(
  'BacktestStep',
  "How often a backtest decides, starting at its first trading day's close.",
  {
    DAY: 'At every close.',
    WEEK: "At the close of each week's first trading day.",
    MONTH: "At the close of each month's first trading day.",
  },
);

const loadCountedCalls = listLoader(
  ({ desk }, ids) => readCountedCalls(desk.prisma, ids),
  (call) => call.backtestId,
);

export const BacktestType = builder.objectRef<Backtest>('Backtest');

builder.node(BacktestType, {
  description:
    'The desk run over a past period, with an account of its own of 100,000 USD. Private, and no part of the real record.',
  id: { resolve: ({ id }) => id },
  fields: (t) => ({
    status: t.expose('status', {
      type: RunStatusEnum,
      description: 'FAILED means that it had to stop, or that every decision failed.',
    }),
    failure: t.exposeString('failure', { nullable: true, description: 'Why; null unless FAILED.' }),
    resumable: t.boolean({
      description: 'It has stopped short, and `backtestResume` would go on with it.',
      resolve: isResumable,
    }),
    symbols: t.exposeStringList('symbols', { description: 'In the order in which BUYs get cash.' }),
    simulated: t.boolean({
      description: "Its symbols are the demo market's.",
      resolve: ({ symbols }) => symbols.some(isSimulated),
    }),
    benchmark: t.exposeString('benchmark', { description: 'Its symbol, such as SPY.' }),
    from: t.expose('from', { type: 'Date', description: 'The first trading day of its period.' }),
    to: t.expose('to', { type: 'Date', description: 'The last.' }),
    step: t.expose('step', { type: StepEnum, description: 'How often it decides.' }),
    engine: t.expose('engine', { type: EngineEnum, description: 'What decides.' }),
    depth: t.expose('depth', { type: DepthEnum, description: 'Of every decision.' }),
    outlook: t.expose('outlook', { type: OutlookEnum, description: 'Of every decision.' }),
    news: t.exposeBoolean('news', { description: 'Whether the news analyst gets headlines.' }),
    commission: t.exposeFloat('commission', { description: "A fraction of each fill's value." }),
    slippage: t.exposeFloat('slippage', {
      description: 'The fraction by which each fill is worse than the open.',
    }),
    plannedCount: t.exposeInt('plannedCount', {
      description: 'How many decisions it takes in all.',
    }),
    doneCount: t.exposeInt('doneCount', { description: 'How many are stored, failures included.' }),
    failedCount: t.exposeInt('failedCount', { description: 'How many of those failed.' }),
    partialCount: t.exposeInt('partialCount', {
      description: 'How many were made although an agent had failed.',
    }),
    reached: t.expose('reached', {
      type: 'Date',
      nullable: true,
      description: 'The last decision day that is stored; null before the first.',
    }),
    usage: t.field({
      type: UsageType,
      description: 'So far.',
      resolve: async ({ id }, _args, context) => withCalls(await loadCountedCalls(context, id)),
    }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'In real time.' }),
    finishedAt: t.expose('finishedAt', {
      type: 'DateTime',
      nullable: true,
      description: 'In real time; null while it is under way.',
    }),
  }),
});

export const BacktestResult = resultUnion(
  'BacktestResult',
  BacktestType,
  'The backtest, or why nothing changed.',
);

const BacktestConnection = connectionOf(BacktestType);

builder.queryFields((t) => ({
  backtest: t.field({
    type: BacktestType,
    nullable: true,
    description: "Null when there is none of the viewer's with that id.",
    args: { id: t.arg.id({ required: true, description: 'Its id.' }) },
    resolve: (_root, { id }, { desk, viewer }) =>
      findBacktest(desk, viewer.id, keyOf('Backtest', id)),
  }),
  demoSymbols: t.stringList({
    description: "The demo market's companies, which a backtest can always take.",
    resolve: (_root, _args, { desk }) => desk.demoCompanies,
  }),
  backtests: t.field({
    type: BacktestConnection,
    description: "The viewer's. A practice clock hides those that end after market time.",
    args: pageArgs,
    resolve(_root, args, { desk, viewer }) {
      const where = knownBacktests(desk, viewer.id);
      return pageOf(
        {
          page: (request) => desk.prisma.backtest.findMany(newestFirst(where, request)),
          count: () => desk.prisma.backtest.count({ where }),
        },
        args,
      );
    },
  }),
}));
