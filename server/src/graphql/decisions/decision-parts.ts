import type {
  ChangeCondition,
  Comparison,
  ConditionKind,
  Forecast,
  RiskEffect,
  RiskFlag,
  RiskRule,
} from '../../domain/decisions/decision.ts';
import { isPassedOverFact } from '../../domain/facts/forecast-facts.ts';
import { builder } from '../builder.ts';
import { describedEnum } from '../enums.ts';
import { loadFacts } from '../runs/load-runs.ts';

const KindEnum = describedEnum<ConditionKind>('ConditionKind', 'What a change condition watches.', {
  PRICE: "The close, on the share basis of the decision's day.",
  RSI14: 'The 14-day relative strength index.',
  MACD_HISTOGRAM: 'MACD less its signal line.',
  DATE: 'The arrival of a day.',
  OTHER: 'Something that only a person can check.',
});

export const ComparisonEnum = describedEnum<Comparison>(
  'Comparison',
  'The side of its level on which a condition is met.',
  {
    ABOVE: 'Higher than the level.',
    BELOW: 'Lower than the level.',
  },
);

export const ChangeConditionType = builder.objectRef<ChangeCondition>('ChangeCondition').implement({
  description:
    "Something that would change the manager's mind. Its level is a proposal, not a fact.",
  fields: (t) => ({
    text: t.exposeString('text', { description: "In the manager's words." }),
    kind: t.expose('kind', { type: KindEnum, description: 'What it watches.' }),
    comparison: t.expose('comparison', {
      type: ComparisonEnum,
      nullable: true,
      description: 'Null for DATE and OTHER.',
    }),
    level: t.expose('level', {
      type: 'Decimal',
      nullable: true,
      description: 'In the unit of what it watches. Null for DATE and OTHER.',
    }),
    date: t.expose('date', {
      type: 'Date',
      nullable: true,
      description: 'Null unless the kind is DATE.',
    }),
  }),
});

export const RuleEnum = describedEnum<RiskRule>('RiskRule', 'A rule of the risk gate.', {
  VOLATILITY_SIZE: 'The more a price swings, the smaller the position.',
  PORTFOLIO_UNAVAILABLE: 'The account could not be read, so the exposure caps were skipped.',
  NOT_HELD: 'A SELL of something that the account does not hold: avoid it.',
  HELD_ELSEWHERE:
    'A SELL of something that only imported trades hold, or may if they could not be read. It has no order.',
  MAX_POSITION: 'The cap on one position.',
  MAX_INVESTED: 'The cap on all positions together.',
  MIN_CASH: 'The cash that a buy must leave.',
  FORECAST_OPPOSES: 'The forecast is against the trade by more than the noise band.',
  EARNINGS_DUE: 'An earnings report falls inside the horizon.',
  STALE_PRICE: 'The last price is old.',
  MISSING_DATA: 'A check could not be made.',
});

const EffectEnum = describedEnum<RiskEffect>('RiskEffect', 'What a flag did to the call.', {
  OVERRIDE: 'It changed the action.',
  RESIZE: 'It reduced the size.',
  NOTICE: 'It changed nothing.',
});

export const RiskFlagType = builder.objectRef<RiskFlag>('RiskFlag').implement({
  description: 'Something that the risk gate did or noticed.',
  fields: (t) => ({
    rule: t.expose('rule', { type: RuleEnum, description: 'The rule that applied.' }),
    effect: t.expose('effect', { type: EffectEnum, description: 'What it did.' }),
    message: t.exposeString('message', { description: 'The exact reason, with its figures.' }),
  }),
});

type RunForecast = Forecast & { runId: string; symbol: string };

export const ForecastType = builder.objectRef<RunForecast>('Forecast').implement({
  description: "A forecast over the outlook's horizon.",
  fields: (t) => ({
    method: t.exposeString('method', { description: 'What produced it.' }),
    passedOver: t.stringList({
      description:
        'Why each preferred method did not answer, in words for a user. One without a key is left out.',
      resolve: async ({ runId, symbol }, _args, context) =>
        (await loadFacts(context, runId, symbol))
          .filter(isPassedOverFact)
          .flatMap(({ text }) => text ?? []),
    }),
    tradingDays: t.exposeInt('tradingDays', { description: 'The horizon.' }),
    expectedReturn: t.exposeFloat('expectedReturn', {
      description: 'Over the horizon, as a fraction.',
    }),
    noiseBand: t.exposeFloat('noiseBand', {
      description: "One standard deviation of the instrument's return over the horizon.",
    }),
  }),
});
