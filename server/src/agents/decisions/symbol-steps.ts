import { ANALYST_SPECS, type Analyst } from '../../domain/decisions/analysts/analyst-table.ts';
import type { Depth } from '../../domain/decisions/depths.ts';
import type { Dossier, DossierTerms } from '../../domain/decisions/dossier.ts';
import { windowDaysIn, type Proposal } from '../../domain/decisions/proposal.ts';
import {
  DECISION_AGENTS,
  emptyReport,
  type AgentReport,
  type DecisionAgent,
} from '../../domain/decisions/report.ts';
import type { Fact } from '../../domain/facts/fact.ts';
import type { Findings } from '../../domain/facts/fact-writer.ts';
import { callBasis, type CallBasis } from '../../domain/grading/call.ts';
import type { Portfolio } from '../../domain/risk/portfolio.ts';
import { once } from '../../domain/work/once.ts';
import type { HostedResearch } from '../../ports/hosted-research.ts';
import type { MarketData } from '../../ports/market-data.ts';
import type { ReadingRecorder, StepContext, StepOutcome } from '../../ports/run-recorder.ts';
import { consultAnalyst } from './analysts/consult.ts';
import { gateInTurn } from './gate-in-turn.ts';
import { gatherDossier } from './gather.ts';
import { joinFindings, startLateFindings, type LateFindings } from './late-findings.ts';
import { decide } from './manager/manager.ts';
import { noResearchReason } from './no-research.ts';
import type { Briefing } from './prompts/briefing.ts';
import { subjectSection } from './prompts/sections.ts';
import { shadowCall } from './shadow.ts';

/** One symbol's part of a run, with what it shares with the others. */
export interface Assignment {
  symbol: string;
  terms: DossierTerms & { depth: Depth };
  market: MarketData;
  hosted: HostedResearch | undefined;
  recorder: ReadingRecorder;
  /** Each does its work once, for whoever asks first. */
  gauges(): Promise<Findings>;
  marketReport(): Promise<AgentReport>;
  /** Read since the run began. Only the manager and the gate wait for it. */
  portfolio: Promise<Portfolio>;
  /** Only the manager waits for them. Never rejects. */
  lessons: Promise<Fact[]>;
  /** For each symbol before it in the request and in the same account: the size of its BUY, or 0. */
  earlier: readonly Promise<number>[];
}

/** Everything but the assignment comes from steps' outcomes, so a restart rebuilds it from storage. */
export interface SymbolState {
  assignment: Assignment;
  dossier: Dossier;
  /** Each analyst waits for its own topic only. All of it is in the dossier after the review. */
  late: LateFindings;
  reports: AgentReport[];
  /** The symbol's own analysts who read facts and reported. */
  researchers: Analyst[];
  proposal: Proposal;
  /** What RULES makes of the same facts. */
  shadow: () => Promise<CallBasis['rules']>;
  /** The final size of a BUY. */
  bought: number | undefined;
  /** Once set, the symbol gets no further step. */
  failure: string | undefined;
}

/** By then every symbol's call to its manager has left, and the process has nothing else to do. */
const SHADOW_AFTER_MS = 300;

type Update = Partial<SymbolState>;

export function slotOf(
  agent: DecisionAgent,
  outcome: StepOutcome<{ report: AgentReport }>,
): AgentReport {
  return outcome.ok ? outcome.result.report : emptyReport(agent, 'FAILED', outcome.message);
}

export async function marketDataStep({ assignment }: SymbolState): Promise<Update> {
  const { symbol, terms, market, hosted, recorder } = assignment;
  const outcome = await recorder.step({ node: 'market_data', symbol }, async () => {
    const gauges = assignment.gauges();
    const { facts, ...rest } = await gatherDossier(symbol, terms, market, gauges, hosted);
    const whole =
      rest.earnings.outage === null && rest.gaps.every((gap) => gap.status !== 'FAILED');
    return { kind: 'facts', facts, whole, rest };
  });
  if (!outcome.ok) return { failure: outcome.message };
  const dossier = { ...outcome.result.rest, facts: outcome.result.facts };
  return { dossier, late: startLateFindings(dossier, hosted, recorder) };
}

export async function analystStep(
  name: Analyst,
  { assignment, dossier, late }: SymbolState,
): Promise<Update> {
  if (name === 'market') return { reports: [await assignment.marketReport()] };
  const { symbol, recorder } = assignment;
  const outcome = await recorder.step({ node: name, symbol }, async (context) => {
    const known = await joinFindings(dossier, [late[ANALYST_SPECS[name].topic]]);
    return {
      kind: 'report',
      ...(await consultAnalyst(name, subjectSection(dossier), known, context)),
    };
  });
  const researched = outcome.ok && outcome.result.researched;
  return { reports: [slotOf(name, outcome)], researchers: researched ? [name] : [] };
}

/** With no research there is nothing to decide on. */
export async function researchReview(state: SymbolState): Promise<Update> {
  const dossier = await joinFindings(state.dossier, Object.values(state.late));
  if (state.researchers.length > 0) return { dossier };
  return { failure: noResearchReason(state.assignment.symbol, briefingOf(state).reports) };
}

export async function debateStep(
  agent: DecisionAgent,
  speak: (briefing: Briefing, context: StepContext) => Promise<AgentReport>,
  state: SymbolState,
): Promise<Update> {
  const { symbol, recorder } = state.assignment;
  const outcome = await recorder.step({ node: agent, symbol }, async (context) => ({
    kind: 'report',
    report: await speak(briefingOf(state), context),
  }));
  return { reports: [slotOf(agent, outcome)] };
}

export async function managerStep(state: SymbolState): Promise<Update> {
  const { symbol, terms, recorder, portfolio, lessons } = state.assignment;
  const shadow = once(async () => shadowCall(state.dossier, terms.depth, await portfolio));
  const outcome = await recorder.step({ node: 'manager', symbol }, async (context) => {
    // A failure of it is the gate's to report.
    const early = setTimeout(() => context.model && void shadow().catch(() => {}), SHADOW_AFTER_MS);
    try {
      const decided = await decide(briefingOf(state), await portfolio, context, await lessons);
      return { kind: 'report', ...decided };
    } finally {
      clearTimeout(early);
    }
  });
  if (!outcome.ok)
    return { failure: `The manager could not decide on ${symbol}. ${outcome.message}` };
  return { proposal: outcome.result.proposal, shadow };
}

export async function riskGateStep({
  assignment,
  dossier,
  reports,
  proposal,
  shadow,
}: SymbolState): Promise<Update> {
  const { symbol, recorder, portfolio, earlier } = assignment;
  const outcome = await recorder.step({ node: 'risk_gate', symbol }, async ({ model }) => {
    const rules = model
      ? await shadow()
      : { action: proposal.call.action, confidence: proposal.confidence };
    return {
      kind: 'decision',
      decision: await gateInTurn(dossier, proposal, await portfolio, earlier),
      basis: callBasis(dossier.facts, reports, rules),
      windowDays: windowDaysIn(dossier),
    };
  });
  if (!outcome.ok) return { failure: `The risk gate failed on ${symbol}. ${outcome.message}` };
  const { finalAction, finalSize } = outcome.result.decision;
  return finalAction === 'BUY' ? { bought: finalSize ?? 0 } : {};
}

function briefingOf({ dossier, reports }: SymbolState): Briefing {
  const inTurn = DECISION_AGENTS.flatMap((name) => reports.filter(({ agent }) => agent === name));
  return { dossier, reports: inTurn };
}
