import type { Action } from '../../domain/decisions/decision.ts';
import type { RunPart } from '../../ports/run-reader.ts';
import { builder } from '../builder.ts';
import { describedEnum } from '../enums.ts';
import { InstrumentObject } from '../market/instrument.ts';
import { MoneyType } from '../money.ts';
import { loadFacts } from '../runs/load-runs.ts';
import { requireRun, RunType } from '../runs/run.ts';
import { AgentReportType, loadReports } from './agent-report.ts';
import { ChangeConditionType, ForecastType, RiskFlagType } from './decision-parts.ts';
import { FactType } from './fact.ts';

export const ActionEnum = describedEnum<Action>(
  'Action',
  'A call on an instrument. A failure is never a HOLD.',
  {
    BUY: 'Expected to beat its benchmark.',
    HOLD: 'No trade.',
    SELL: 'Expected to trail its benchmark.',
  },
);

export const DecisionType = builder.objectRef<RunPart<'decisions'>>('Decision');

builder.node(DecisionType, {
  description: "The desk's call on one symbol. Private to whoever asked for it.",
  id: { resolve: (decision) => decision.id },
  fields: (t) => ({
    run: t.field({
      type: RunType,
      description: 'The run that made it.',
      resolve: ({ runId }, _args, context) => requireRun(context, runId),
    }),
    instrument: t.expose('instrument', {
      type: InstrumentObject,
      description: 'What it is about.',
    }),
    asOf: t.expose('asOf', { type: 'DateTime', description: 'It saw nothing later than this.' }),
    price: t.expose('price', {
      type: MoneyType,
      description: 'The last close by `asOf`, as it traded then.',
    }),
    priceDate: t.expose('priceDate', { type: 'Date', description: 'The day of that close.' }),
    managerAction: t.expose('managerAction', {
      type: ActionEnum,
      description: "The manager's call.",
    }),
    finalAction: t.expose('finalAction', {
      type: ActionEnum,
      description:
        'After the risk gate. Where it differs, `riskFlags` says why. A SELL with a `NOT_HELD` flag means avoid.',
    }),
    confidence: t.exposeFloat('confidence', {
      description:
        'The probability that `managerAction` proves right: alpha above 0 (BUY), below 0 (SELL), within 0.02 (HOLD).',
    }),
    suggestedSize: t.exposeFloat('suggestedSize', {
      nullable: true,
      description: "The manager's size as a fraction of equity. Null where there is no trade.",
    }),
    finalSize: t.exposeFloat('finalSize', {
      nullable: true,
      description:
        'How much the gate allows to be bought or sold, as a fraction of equity. A sale never goes past the holding. Null where there is no trade.',
    }),
    thesis: t.exposeString('thesis', { description: "The manager's reasoning." }),
    stop: t.expose('stop', {
      type: MoneyType,
      nullable: true,
      description: 'Where the trade is wrong, from ATR. Null with no trade, or too little history.',
    }),
    target: t.expose('target', {
      type: MoneyType,
      nullable: true,
      description:
        'Where the trade has worked, from ATR. Null with no trade, or too little history.',
    }),
    forecast: t.field({
      type: ForecastType,
      nullable: true,
      description: 'Null with too little history.',
      resolve: ({ forecast, runId, instrument: { symbol } }) =>
        forecast && { ...forecast, runId, symbol },
    }),
    changeConditions: t.expose('changeConditions', {
      type: [ChangeConditionType],
      description: 'Only the plausible ones.',
    }),
    riskFlags: t.expose('riskFlags', {
      type: [RiskFlagType],
      description: 'Empty when the gate had nothing to say.',
    }),
    reports: t.field({
      type: [AgentReportType],
      description: 'One for each agent of its depth, in the order in which they spoke.',
      resolve: ({ runId, instrument }, _args, context) =>
        loadReports(context, runId, instrument.symbol),
    }),
    facts: t.field({
      type: [FactType],
      description: 'All that its agents were told.',
      resolve: ({ runId, instrument }, _args, context) =>
        loadFacts(context, runId, instrument.symbol),
    }),
  }),
});
