import {
  DEFAULT_COSTS,
  MAX_COST,
  MAX_DECISIONS,
  MAX_SYMBOLS,
  MAX_YEARS,
  type BacktestRequest,
} from '../../domain/backtests/terms.ts';
import { planBacktest, type BacktestPlan } from '../../services/backtests/plan-backtest.ts';
import { MAX_ACTIVE, startBacktest } from '../../services/backtests/start-backtest.ts';
import { FIELDS } from '../../settings/fields.ts';
import type { Settings } from '../../settings/settings.ts';
import { builder } from '../builder.ts';
import { UsageType, withCalls } from '../cost/usage.ts';
import { orRefusal, resultUnion } from '../errors.ts';
import { MoneyType, usd } from '../money.ts';
import { EngineEnum } from '../runs/engine.ts';
import { DepthEnum, OutlookEnum } from '../runs/run-enums.ts';
import { BacktestResult, StepEnum } from './backtest.ts';

const Input = builder.inputType('BacktestStartInput', {
  description: `What to test. It may come to ${MAX_DECISIONS.RULES} decisions under RULES, and ${MAX_DECISIONS.MODEL} with a model.`,
  fields: (t) => ({
    symbols: t.stringList({
      required: true,
      description: `1 to ${MAX_SYMBOLS}, priced in USD and with one benchmark.`,
    }),
    from: t.field({ type: 'Date', required: true, description: 'The first day.' }),
    to: t.field({
      type: 'Date',
      required: true,
      description: `The last day: at most ${MAX_YEARS} years later, and not in the future.`,
    }),
    step: t.field({ type: StepEnum, description: 'Default: WEEK.' }),
    engine: t.field({ type: EngineEnum, description: 'Default: RULES, even with a model set.' }),
    depth: t.field({ type: DepthEnum, description: 'Default: `Desk.defaultDepth`.' }),
    outlook: t.field({ type: OutlookEnum, description: 'Default: as long as the step.' }),
    news: t.boolean({ description: 'Whether the news analyst gets headlines. Default: true.' }),
    commission: t.float({
      description: `A fraction of each fill's value, up to ${MAX_COST}. Default: ${DEFAULT_COSTS.commission}.`,
    }),
    slippage: t.float({
      description: `The fraction by which each fill is worse than the open, up to ${MAX_COST}. Default: ${DEFAULT_COSTS.slippage}.`,
    }),
  }),
});

function requestOf(input: typeof Input.$inferInput, settings: Settings): BacktestRequest {
  const { symbols, from, to } = input;
  const step = input.step ?? 'WEEK';
  return {
    symbols,
    from,
    to,
    step,
    engine: input.engine ?? 'RULES',
    depth: input.depth ?? settings.get(FIELDS.defaultDepth),
    outlook: input.outlook ?? step,
    news: input.news ?? true,
    commission: input.commission ?? DEFAULT_COSTS.commission,
    slippage: input.slippage ?? DEFAULT_COSTS.slippage,
  };
}

const EstimateType = builder.objectRef<BacktestPlan>('BacktestEstimate').implement({
  description: 'What a backtest would take.',
  fields: (t) => ({
    from: t.field({
      type: 'Date',
      description: 'Its first trading day.',
      resolve: ({ terms }) => terms.from,
    }),
    to: t.field({ type: 'Date', description: 'Its last.', resolve: ({ terms }) => terms.to }),
    dayCount: t.exposeInt('dayCount', { description: 'On how many days it would decide.' }),
    decisionCount: t.exposeInt('decisionCount', { description: 'Over all its symbols.' }),
    notices: t.exposeStringList('notices', {
      description: 'Prices that start late, end early or are missing.',
    }),
    usage: t.field({
      type: UsageType,
      description:
        'With typical prompts, data for every agent and nothing reused. A model that reasons first can cost many times as much.',
      resolve: ({ calls }) => withCalls(calls),
    }),
    budget: t.field({
      type: MoneyType,
      nullable: true,
      description:
        "At what it would stop: the lower of one run's budget and what is left of today's. Null with neither, and under RULES.",
      async resolve({ terms }, _args, { desk, viewer }) {
        if (terms.engine === 'RULES') return null;
        const [run, left] = [
          desk.settings.get(FIELDS.runBudget),
          await desk.models.budgets.leftToday(viewer.id),
        ];
        return usd(left && (run === null || left.lt(run)) ? left.toFixed() : run);
      },
    }),
  }),
});

const EstimateResult = resultUnion(
  'BacktestEstimateResult',
  EstimateType,
  'The estimate, or why the backtest would not start.',
);

builder.queryField('backtestEstimate', (t) =>
  t.field({
    type: EstimateResult,
    description:
      'Checks a backtest against its limits and prices. It asks no model, and stores nothing.',
    args: { input: t.arg({ type: Input, required: true, description: 'As for `backtestStart`.' }) },
    resolve: (_root, { input }, { desk }) =>
      orRefusal(() => planBacktest(desk, requestOf(input, desk.settings))),
  }),
);

builder.mutationField('backtestStart', (t) =>
  t.field({
    type: BacktestResult,
    description: `Queues a backtest, whose progress is on the feed. With a model, read \`backtestEstimate\` first. A user may have ${MAX_ACTIVE} under way.`,
    args: { input: t.arg({ type: Input, required: true, description: 'What to test.' }) },
    resolve: (_root, { input }, { desk, viewer }) =>
      orRefusal(() => startBacktest(desk, viewer.id, requestOf(input, desk.settings))),
  }),
);
