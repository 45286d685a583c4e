import type { Strategy } from '../../domain/backtests/baselines.ts';
import type { Mark } from '../../domain/backtests/trade-round.ts';
import { warningsOf, type Warning, type WarningKind } from '../../domain/backtests/warnings.ts';
import { readLines, readRecord, type StrategyLine } from '../../services/backtests/read-report.ts';
import { builder } from '../builder.ts';
import { describedEnum } from '../enums.ts';
import { MoneyType, usd } from '../money.ts';
import { TrackRecordType } from '../track-record/track-record.ts';
import { BacktestType } from './backtest.ts';

const StrategyEnum = describedEnum<Strategy>(
  'BacktestStrategy',
  'One account of a backtest. All have the same opening cash, fills and costs.',
  {
    DESK: "It follows the desk's decisions, after the risk gate.",
    BENCHMARK: 'It holds the benchmark, and reinvests dividends.',
    EQUAL_WEIGHT: 'It holds an equal part in each symbol, and reinvests dividends.',
    MOMENTUM:
      'It holds an equal part in each symbol that has risen over 63 trading days, and cash for the others.',
  },
);

const MarkType = builder.objectRef<Mark>('BacktestMark').implement({
  description: 'An account at one close.',
  fields: (t) => ({
    date: t.expose('date', { type: 'Date', description: 'The trading day.' }),
    equity: t.field({
      type: MoneyType,
      description: 'Cash and holdings.',
      resolve: ({ equity }) => usd(equity),
    }),
    cash: t.field({
      type: MoneyType,
      description: 'It earns nothing.',
      resolve: ({ cash }) => usd(cash),
    }),
  }),
});

const PerformanceType = builder.objectRef<StrategyLine>('BacktestPerformance').implement({
  description: 'How one account did, after costs. Returns and shares are fractions.',
  fields: (t) => ({
    strategy: t.expose('strategy', { type: StrategyEnum, description: 'Which account.' }),
    curve: t.expose('marks', { type: [MarkType], description: 'Every trading day, oldest first.' }),
    equity: t.field({
      type: MoneyType,
      description: 'At the last close.',
      resolve: ({ equity }) => usd(equity),
    }),
    totalReturn: t.exposeFloat('totalReturn', {
      description: 'Over the whole curve, with dividends.',
    }),
    annualReturn: t.exposeFloat('annualReturn', {
      nullable: true,
      description: 'Compounded. Null for less than a year.',
    }),
    maxDrawdown: t.exposeFloat('maxDrawdown', {
      description: 'The deepest fall from a peak: zero or negative.',
    }),
    sharpeRatio: t.exposeFloat('sharpeRatio', {
      nullable: true,
      description:
        'Of daily returns, annualised, with a risk-free rate of 0. Null with under 20 days, or no change at all.',
    }),
    turnover: t.exposeFloat('turnover', {
      nullable: true,
      description:
        'Half of what it bought and sold in a year, over its mean equity. Null under a year, where the opening purchase would swamp it.',
    }),
    invested: t.exposeFloat('invested', {
      description: 'The mean share of equity that was not cash.',
    }),
    commissions: t.field({
      type: MoneyType,
      description: "In all. Slippage is in the fills' prices.",
      resolve: ({ fees }) => usd(fees),
    }),
  }),
});

const KindEnum = describedEnum<WarningKind>('BacktestWarningKind', 'What a warning is about.', {
  SURVIVORSHIP: 'The symbols were chosen with hindsight.',
  MODEL_MEMORY: 'A model may remember the period.',
  SIMULATED: 'The market is the demo market.',
  NEWS_ARCHIVE: 'An archive of headlines can give the future away.',
  PRICES: 'Prices start late, end early or are missing.',
  FAILURES: 'Decisions or agents failed.',
});

const WarningType = builder.objectRef<Warning>('BacktestWarning').implement({
  description: "Why a backtest's result may flatter, or say less than it seems to.",
  fields: (t) => ({
    kind: t.expose('kind', { type: KindEnum, description: 'What it is about.' }),
    message: t.exposeString('message', { description: 'In words for a user.' }),
  }),
});

builder.objectFields(BacktestType, (t) => ({
  performance: t.field({
    type: [PerformanceType],
    description:
      'So far: the desk, then its baselines. Empty until a day is stored; a benchmark with no prices is left out.',
    resolve: (backtest, _args, { desk }) => readLines(desk.prisma, backtest),
  }),
  warnings: t.field({ type: [WarningType], description: 'Never empty.', resolve: warningsOf }),
  trackRecord: t.field({
    type: TrackRecordType,
    description:
      "Of this backtest's decisions alone, graded over 21 trading days within its period, with the trend forecast's accuracy.",
    resolve: (backtest, _args, { desk }) => readRecord(desk.prisma, backtest),
  }),
}));
