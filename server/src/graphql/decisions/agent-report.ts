import type { ObjectRef } from '@pothos/core';
import {
  DECISION_AGENTS,
  type AgentReport,
  type ReportStatus,
  type SideRuling,
  type Stance,
} from '../../domain/decisions/report.ts';
import type { RunPart } from '../../ports/run-reader.ts';
import { builder, type Types } from '../builder.ts';
import type { Context } from '../context.ts';
import { describedEnum } from '../enums.ts';
import { loadParts } from '../runs/load-runs.ts';

const ReportStatusEnum = describedEnum<ReportStatus>('ReportStatus', "How an agent's turn ended.", {
  COMPLETED: 'It reported.',
  FAILED: 'Its model or its source failed. Later agents were told.',
  NO_DATA: 'It had nothing to read, and made no call.',
});

export const StanceEnum = describedEnum<Stance>('Stance', 'Which way an agent leans.', {
  BULLISH: 'Towards a rise.',
  NEUTRAL: 'Neither way.',
  BEARISH: 'Towards a fall.',
});

const SideRulingType = builder.objectRef<SideRuling>('SideRuling').implement({
  description: "The judge's finding on one side of the debate.",
  fields: (t) => ({
    strength: t.exposeFloat('strength', { description: 'From 0 to 1.' }),
    verdict: t.exposeString('verdict', { description: 'What survived cross-examination.' }),
  }),
});

const RulingType = builder.objectRef<NonNullable<AgentReport['ruling']>>('Ruling').implement({
  description: "The judge's findings.",
  fields: (t) => ({
    bull: t.expose('bull', { type: SideRulingType, description: 'On the case for buying.' }),
    bear: t.expose('bear', { type: SideRulingType, description: 'On the case against.' }),
  }),
});

/** What a report says, in a decision and in a backtest alike. */
export function addReportFields(type: ObjectRef<Types, unknown, Omit<AgentReport, 'agent'>>): void {
  builder.objectFields(type, (t) => ({
    status: t.expose('status', { type: ReportStatusEnum, description: 'How its turn ended.' }),
    stance: t.expose('stance', {
      type: StanceEnum,
      nullable: true,
      description: 'Null unless COMPLETED.',
    }),
    confidence: t.exposeFloat('confidence', {
      nullable: true,
      description: 'From 0 to 1; null where the agent gave none.',
    }),
    summary: t.exposeString('summary', {
      description: 'Its prose, or the reason why there is none.',
    }),
    points: t.exposeStringList('points', { description: 'Its main points.' }),
    ruling: t.expose('ruling', {
      type: RulingType,
      nullable: true,
      description: 'Null for anyone but a judge who reported.',
    }),
  }));
}

export const AgentReportType = builder.objectRef<RunPart<'reports'>>('AgentReport').implement({
  description: "One agent's slot in a decision.",
  fields: (t) => ({
    agent: t.exposeString('agent', {
      description: `Its graph node: one of ${DECISION_AGENTS.join(', ')}.`,
    }),
    symbol: t.exposeString('symbol', {
      nullable: true,
      description: 'Null for the market analyst, who serves every symbol of the run.',
    }),
  }),
});

addReportFields(AgentReportType);

const SPEAKING_ORDER: readonly string[] = DECISION_AGENTS;

/** In the order in which the agents speak. With a symbol, only those that served it. */
export async function loadReports(
  context: Context,
  runId: string,
  symbol?: string,
): Promise<RunPart<'reports'>[]> {
  return (await loadParts(context, 'reports', runId))
    .filter((report) => symbol === undefined || report.symbol === null || report.symbol === symbol)
    .toSorted(
      (one, other) => SPEAKING_ORDER.indexOf(one.agent) - SPEAKING_ORDER.indexOf(other.agent),
    );
}
