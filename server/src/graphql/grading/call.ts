import type { AnalystStance, RecordedCall, RecordKind } from '../../domain/grading/call.ts';
import { wasRight } from '../../domain/grading/grade.ts';
import { builder } from '../builder.ts';
import { StanceEnum } from '../decisions/agent-report.ts';
import { RuleEnum } from '../decisions/decision-parts.ts';
import { ActionEnum, DecisionType } from '../decisions/decision.ts';
import { describedEnum } from '../enums.ts';
import { loadDecision } from '../runs/load-runs.ts';
import { ForecastCheckType, GradeType, PendingGradeType } from './grade.ts';
import { loadCall } from './load-calls.ts';
import { ProvenanceType } from './provenance.ts';

export const RecordKindEnum = describedEnum<RecordKind>(
  'RecordKind',
  'The record in which a call counts. They are never mixed.',
  {
    REAL: 'A real symbol on the real clock, recorded before its entry close.',
    REPLAY: 'Made when its outcome had begun: a replay, or a retry after the entry close.',
    PRACTICE: 'Made under a practice clock. Each practice has its own.',
    SIMULATED: 'On a symbol of the demo market.',
  },
);

const AnalystStanceType = builder.objectRef<AnalystStance>('AnalystStance').implement({
  description: 'How one analyst leaned when a call was made.',
  fields: (t) => ({
    analyst: t.exposeString('analyst', { description: 'Its name, such as `technical`.' }),
    stance: t.expose('stance', { type: StanceEnum, description: 'Which way it leaned.' }),
    confidence: t.exposeFloat('confidence', { description: 'From 0 to 1.' }),
  }),
});

export const CallType = builder.objectRef<RecordedCall>('Call');

builder.node(CallType, {
  description:
    "A decision's entry in the track record. It outlives its run, and is private to its owner.",
  id: { resolve: (call) => call.id },
  fields: (t) => ({
    decision: t.field({
      type: DecisionType,
      nullable: true,
      description: 'Null once its run has been deleted.',
      resolve: ({ decisionId }, _args, context) => loadDecision(context, decisionId),
    }),
    symbol: t.exposeString('symbol', { description: 'What it is about.' }),
    asOf: t.expose('asOf', { type: 'DateTime', description: 'It saw nothing later than this.' }),
    record: t.expose('record', { type: RecordKindEnum, description: 'Where it counts.' }),
    provenance: t.field({
      type: ProvenanceType,
      description: 'What made it.',
      resolve: (call) => call,
    }),
    managerAction: t.expose('managerAction', {
      type: ActionEnum,
      description: "The manager's call.",
    }),
    finalAction: t.expose('finalAction', { type: ActionEnum, description: 'After the risk gate.' }),
    confidence: t.exposeFloat('confidence', {
      description: 'The probability that it gave `managerAction` of proving right.',
    }),
    overriddenBy: t.expose('overriddenBy', {
      type: RuleEnum,
      nullable: true,
      description: "The gate's rule that changed the action; null where none did.",
    }),
    stances: t.expose('stances', {
      type: [AnalystStanceType],
      description: 'Of the analysts who reported.',
    }),
    rulesAction: t.field({
      type: ActionEnum,
      nullable: true,
      description:
        "The RULES manager's call on the same facts, before the gate. Null where it was not recorded.",
      resolve: ({ rules }) => rules?.action,
    }),
    rulesConfidence: t.float({
      nullable: true,
      description: 'Its confidence, from 0 to 1. Null with `rulesAction`.',
      resolve: ({ rules }) => rules?.confidence,
    }),
    momentumAction: t.expose('momentumAction', {
      type: ActionEnum,
      nullable: true,
      description:
        'BUY after a rise over 63 trading days, SELL after a fall. Null with less history.',
    }),
    windowDays: t.exposeInt('windowDays', {
      description: 'Over how many trading days it is graded, as set when it was made.',
    }),
    grade: t.expose('grade', {
      type: GradeType,
      nullable: true,
      description: 'Null while it is `pending`.',
    }),
    pending: t.expose('pending', {
      type: PendingGradeType,
      nullable: true,
      description: 'Null once it has a `grade`.',
    }),
    cutShortGrade: t.expose('cutShortGrade', {
      type: GradeType,
      nullable: true,
      description:
        'To the last close of a stock whose prices stopped inside the window. It counts in place of `grade`. Null otherwise.',
    }),
    provedRight: t.boolean({
      nullable: true,
      description:
        'Whether `managerAction` did, by `grade` or `cutShortGrade`. Null with neither, or without a benchmark.',
      resolve: (call) => wasRight(call.managerAction, call.grade ?? call.cutShortGrade),
    }),
    horizonGrade: t.expose('horizonGrade', {
      type: GradeType,
      nullable: true,
      description: "The same over its outlook's horizon. Null until that has its closes.",
    }),
    forecastCheck: t.expose('forecast', {
      type: ForecastCheckType,
      nullable: true,
      description: 'Null until `horizonGrade` is set, and where there was no forecast.',
    }),
    reflection: t.exposeString('reflection', {
      nullable: true,
      description:
        "A model's note on the grade. Null unless reflections were on when it was graded.",
    }),
  }),
});

builder.objectField(GradeType, 'call', (t) =>
  t.field({
    type: CallType,
    nullable: true,
    description: "What it grades. Null for a backtest's decision and for an incognito one.",
    resolve: ({ callId }, _args, context) => loadCall(context, callId),
  }),
);
