import type { ForecastRecord } from '../../domain/track-record/forecast-record.ts';
import type { GateEffect } from '../../domain/track-record/gate-effect.ts';
import type { Dimension } from '../../domain/track-record/slices.ts';
import type { Slice, TrackRecord } from '../../domain/track-record/track-record.ts';
import type { Verdict } from '../../domain/track-record/verdict.ts';
import { builder } from '../builder.ts';
import { RuleEnum } from '../decisions/decision-parts.ts';
import { describedEnum } from '../enums.ts';
import { OutlookEnum } from '../runs/run-enums.ts';
import { GainType, MeanType } from './estimate.ts';
import { ScorecardType } from './scorecard.ts';

const VerdictEnum = describedEnum<Verdict>('RecordVerdict', 'What the mean alpha shows.', {
  TOO_FEW: 'Nothing yet: there are too few independent BUYs or SELLs.',
  NO_EDGE: 'There are enough BUYs or SELLs, and it cannot be told from 0.',
  LOSING: 'It is clearly below 0.',
  UNPROVEN: 'It is clearly above 0, but not clearly above every baseline.',
  EDGE: 'It is clearly above 0, and above every baseline.',
});

const DimensionEnum = describedEnum<Dimension>('RecordDimension', 'What calls are grouped by.', {
  ACTION: "The manager's action.",
  DEPTH: "The run's depth.",
  MODEL: "The manager's model, or RULES.",
  ANALYST: "Each analyst's stance and confidence, scored as if they had been the call.",
});

const SliceType = builder.objectRef<Slice>('RecordSlice').implement({
  description: 'One group of the calls.',
  fields: (t) => ({
    dimension: t.expose('dimension', { type: DimensionEnum, description: 'What they share.' }),
    name: t.exposeString('name', { description: 'The action, depth, model or analyst.' }),
    scorecard: t.expose('scorecard', { type: ScorecardType, description: 'How they did.' }),
  }),
});

const GateEffectType = builder.objectRef<GateEffect>('GateEffect').implement({
  description: "What came of the risk gate's changes to the action. Changes of size do not count.",
  fields: (t) => ({
    rule: t.expose('rule', {
      type: RuleEnum,
      nullable: true,
      description: 'Null for every rule together.',
    }),
    overrides: t.exposeInt('overrides', { description: 'How many calls it changed.' }),
    saved: t.exposeInt('saved', { description: 'How many it changed for the better.' }),
    cost: t.exposeInt('cost', { description: 'How many it changed for the worse.' }),
    effect: t.expose('effect', {
      type: GainType,
      description: "The alpha that the final action earned less the manager's, for one override.",
    }),
  }),
});

const ForecastRecordType = builder.objectRef<ForecastRecord>('ForecastRecord').implement({
  description: 'The forecasts of one horizon, against a forecast of no change.',
  fields: (t) => ({
    outlook: t.expose('outlook', { type: OutlookEnum, description: 'The horizon.' }),
    calls: t.exposeInt('calls', {
      description: 'How many such forecasts have reached their horizon.',
    }),
    error: t.expose('error', { type: MeanType, description: 'Its absolute error in the return.' }),
    noChangeError: t.expose('noChangeError', {
      type: MeanType,
      description: 'That of forecasting a return of 0.',
    }),
    lead: t.expose('lead', { type: GainType, description: 'The second less the first.' }),
  }),
});

export const TrackRecordType = builder.objectRef<TrackRecord>('TrackRecord').implement({
  description: "The statistics of graded calls. They score the manager's action, before the gate.",
  fields: (t) => ({
    verdict: t.expose('verdict', { type: VerdictEnum, description: 'Is this any good?' }),
    answer: t.exposeString('answer', { description: 'The verdict, as one plain sentence.' }),
    callsNeeded: t.exposeInt('callsNeeded', {
      description:
        'About how many independent BUYs or SELLs in all would show an alpha of 0.01 a call.',
    }),
    graded: t.exposeInt('graded', { description: 'How many calls have an outcome.' }),
    cutShort: t.exposeInt('cutShort', {
      description: 'Of those, how many count to a last close, because their prices stopped.',
    }),
    withoutBenchmark: t.exposeInt('withoutBenchmark', {
      description: 'Of those, how many have no alpha, and so are in no scorecard.',
    }),
    overall: t.expose('overall', {
      type: ScorecardType,
      nullable: true,
      description: 'Of all the calls. Null until one has an alpha.',
    }),
    slices: t.field({
      type: [SliceType],
      description: 'The groups that have a call.',
      args: { by: t.arg({ type: DimensionEnum, description: 'Default: every dimension.' }) },
      resolve: ({ slices }, { by }) => slices.filter(({ dimension }) => !by || dimension === by),
    }),
    finalHoldShare: t.exposeFloat('finalHoldShare', {
      nullable: true,
      description: 'The fraction that were HOLD after the gate. Null like `overall`.',
    }),
    gate: t.expose('gate', {
      type: GateEffectType,
      nullable: true,
      description: 'Of all its overrides. Null without one.',
    }),
    gateRules: t.field({
      type: [GateEffectType],
      description: 'The same for each rule, the busiest first.',
      resolve: (record) => record.gateRules,
    }),
    forecasts: t.field({
      type: [ForecastRecordType],
      description: 'One for each outlook that has a checked forecast.',
      resolve: (record) => record.forecasts,
    }),
  }),
});
