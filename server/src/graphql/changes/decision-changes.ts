import {
  changesBetween,
  type DecisionChanges,
  type ReportChange,
  type VerdictPart,
} from '../../domain/changes/decision-changes.ts';
import type { FactChange } from '../../domain/changes/fact-changes.ts';
import type { RunPart } from '../../ports/run-reader.ts';
import { splitRatioBetween } from '../../services/changes/split-between.ts';
import { builder } from '../builder.ts';
import type { Context } from '../context.ts';
import { AgentReportType, loadReports } from '../decisions/agent-report.ts';
import { DecisionType } from '../decisions/decision.ts';
import { FactType } from '../decisions/fact.ts';
import { describedEnum } from '../enums.ts';
import { loadFacts } from '../runs/load-runs.ts';
import { loadPrevious } from './previous-decision.ts';

const VerdictPartEnum = describedEnum<VerdictPart>('VerdictPart', 'One part of a verdict.', {
  FINAL_ACTION: '`Decision.finalAction`.',
  MANAGER_ACTION: '`Decision.managerAction`.',
  CONFIDENCE: '`Decision.confidence`.',
  FINAL_SIZE: '`Decision.finalSize`.',
  SUGGESTED_SIZE: '`Decision.suggestedSize`.',
});

const ReportChangeType = builder
  .objectRef<ReportChange<RunPart<'reports'>>>('ReportChange')
  .implement({
    description: 'An agent whose stance, confidence or status differs between two decisions.',
    fields: (t) => ({
      agent: t.exposeString('agent', { description: 'Its graph node.' }),
      before: t.expose('before', {
        type: AgentReportType,
        nullable: true,
        description: 'Null when the previous run did not include the agent.',
      }),
      after: t.expose('after', {
        type: AgentReportType,
        nullable: true,
        description: 'Null when this run did not include the agent.',
      }),
    }),
  });

const FactChangeType = builder.objectRef<FactChange<RunPart<'facts'>>>('FactChange').implement({
  description: 'A fact that reads differently in two decisions.',
  fields: (t) => ({
    key: t.exposeString('key', { description: 'As in `Fact.key`.' }),
    label: t.exposeString('label', { description: 'Its name, without the day.' }),
    before: t.expose('before', {
      type: FactType,
      nullable: true,
      description:
        'With a figure for one share divided by `splitRatio`. Null when the previous run did not record it.',
    }),
    after: t.expose('after', {
      type: FactType,
      nullable: true,
      description: 'Null when this run did not record it.',
    }),
  }),
});

const DecisionChangesType = builder
  .objectRef<DecisionChanges<RunPart<'facts'>, RunPart<'reports'>>>('DecisionChanges')
  .implement({
    description: 'What moved since the previous decision on the symbol.',
    fields: (t) => ({
      splitRatio: t.exposeFloat('splitRatio', {
        nullable: true,
        description:
          'New shares for each old one between the two prices: 1 with no split. Null when the source cannot be read, and then no figure for one share is compared.',
      }),
      priceChange: t.exposeFloat('priceChange', {
        nullable: true,
        description:
          'From the previous price to this one, as a fraction, allowing for splits. Null when they cannot be compared.',
      }),
      verdict: t.expose('verdict', {
        type: [VerdictPartEnum],
        description: 'The parts that differ. Their values are on the two decisions.',
      }),
      reports: t.expose('reports', {
        type: [ReportChangeType],
        description: "In speaking order, without the manager's, which is the verdict.",
      }),
      facts: t.expose('facts', {
        type: [FactChangeType],
        description:
          'The largest move first, and last those that only one run recorded. Without headlines and posts.',
      }),
      newHeadlines: t.expose('newHeadlines', {
        type: [FactType],
        description: 'Those that the previous decision did not see, newest first.',
      }),
    }),
  });

async function loadCompared(context: Context, decision: RunPart<'decisions'>) {
  const { runId, instrument } = decision;
  const [facts, reports] = await Promise.all([
    loadFacts(context, runId, instrument.symbol),
    loadReports(context, runId, instrument.symbol),
  ]);
  return { decision, reports, facts };
}

builder.objectField(DecisionType, 'changes', (t) =>
  t.field({
    type: DecisionChangesType,
    nullable: true,
    description: 'Beside `previous`. Null when that is.',
    async resolve(decision, _args, context) {
      const previous = await loadPrevious(context, decision);
      if (!previous) return null;
      const [earlier, later, splitRatio] = await Promise.all([
        loadCompared(context, previous),
        loadCompared(context, decision),
        splitRatioBetween(context.desk.market, previous, decision),
      ]);
      return changesBetween(earlier, later, splitRatio);
    },
  }),
);
