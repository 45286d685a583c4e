import type { AgentReport } from '../../domain/decisions/report.ts';
import { proposalFacts } from '../../domain/figures/proposal-facts.ts';
import { reportFacts, reportPassages } from '../../domain/figures/report-facts.ts';
import {
  readDetails,
  type Details,
  type DetailsOrigin,
} from '../../services/backtests/read-details.ts';
import { builder } from '../builder.ts';
import { addReportFields } from '../decisions/agent-report.ts';
import { ChangeConditionType, RiskFlagType } from '../decisions/decision-parts.ts';
import { FactType, type SymbolFact } from '../decisions/fact.ts';
import { describedEnum } from '../enums.ts';
import { decisionPassages } from '../figures/decision-figures.ts';
import { addFigureFields, servingSymbol } from '../figures/figure-fields.ts';
import { MoneyType } from '../money.ts';
import { BacktestDecisionType } from './backtest-decision.ts';

type Deliberation = NonNullable<Details['deliberation']>;

function quotableBy(report: AgentReport, { decision, facts, reports }: Deliberation): SymbolFact[] {
  const heard = reportFacts(report, { facts, reports, asOf: decision.asOf });
  const proposals = report.agent === 'manager' ? proposalFacts(decision) : [];
  return [...proposals, ...servingSymbol(decision.instrument.symbol, heard)];
}

const OriginEnum = describedEnum<DetailsOrigin>(
  'BacktestDetailsOrigin',
  "Where a decision's details come from.",
  {
    STORED: "A model's, kept as they were.",
    REBUILT: 'Worked out again under RULES, from the same facts and to the same result.',
    CHANGED: 'Worked out again, but the data or the rules have changed since.',
    UNAVAILABLE: 'The data to work them out again cannot be had.',
  },
);

const ReportType = builder
  .objectRef<AgentReport & { within: Deliberation }>('BacktestAgentReport')
  .implement({
    description: "One agent's slot in a backtest's decision.",
    fields: (t) => ({
      agent: t.exposeString('agent', { description: 'Its graph node, such as `technical`.' }),
    }),
  });

addReportFields(ReportType);
addFigureFields(ReportType, async (report) => ({
  passages: reportPassages(report),
  facts: quotableBy(report, report.within),
}));

const ReasoningType = builder.objectRef<Deliberation>('BacktestReasoning').implement({
  description: "All that went into a backtest's decision.",
  fields: (t) => ({
    thesis: t.string({
      description: "The manager's reasoning.",
      resolve: ({ decision }) => decision.thesis,
    }),
    stop: t.field({
      type: MoneyType,
      nullable: true,
      description:
        'From ATR; a backtest places no order at it. Null with no trade, or too little history.',
      resolve: ({ decision }) => decision.stop,
    }),
    target: t.field({
      type: MoneyType,
      nullable: true,
      description: 'Likewise.',
      resolve: ({ decision }) => decision.target,
    }),
    changeConditions: t.field({
      type: [ChangeConditionType],
      description: 'Only the plausible ones.',
      resolve: ({ decision }) => decision.changeConditions,
    }),
    riskFlags: t.field({
      type: [RiskFlagType],
      description: "What the gate said, against the backtest's own account.",
      resolve: ({ decision }) => decision.riskFlags,
    }),
    reports: t.field({
      type: [ReportType],
      description: 'In the order in which the agents spoke.',
      resolve: (within) => within.reports.map((report) => ({ ...report, within })),
    }),
    facts: t.field({
      type: [FactType],
      description: 'All that its agents were told.',
      resolve: ({ decision, facts }) => servingSymbol(decision.instrument.symbol, facts),
    }),
  }),
});

addFigureFields(ReasoningType, async (within) => {
  const manager = within.reports.find(({ agent }) => agent === 'manager');
  return {
    passages: decisionPassages(within.decision),
    facts: manager ? quotableBy(manager, within) : [],
  };
});

const DetailsType = builder.objectRef<Details>('BacktestDetails').implement({
  description: "A decision's reasoning, and how far it is that of the backtest itself.",
  fields: (t) => ({
    origin: t.expose('origin', { type: OriginEnum, description: 'Where they come from.' }),
    notice: t.exposeString('notice', {
      nullable: true,
      description: 'For a user; null unless CHANGED or UNAVAILABLE.',
    }),
    reasoning: t.expose('deliberation', {
      type: ReasoningType,
      nullable: true,
      description: 'Null when UNAVAILABLE.',
    }),
  }),
});

builder.objectField(BacktestDecisionType, 'details', (t) =>
  t.field({
    type: DetailsType,
    nullable: true,
    description:
      'Under RULES they are worked out at each read, so ask for one at a time. Null for a failure.',
    resolve: (decision, _args, { desk }) =>
      decision.failure === null ? readDetails(desk, decision) : null,
  }),
);
