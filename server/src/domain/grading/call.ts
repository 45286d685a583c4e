import { ANALYSTS, type Analyst } from '../decisions/analysts/analyst-table.ts';
import type { Action, Decision, RiskRule } from '../decisions/decision.ts';
import type { Depth, Outlook } from '../decisions/depths.ts';
import { DECISION_AGENTS, type AgentReport, type Stance } from '../decisions/report.ts';
import type { Fact } from '../facts/fact.ts';
import type { Engine } from '../runs/run.ts';
import type { Instant } from '../time/instant.ts';
import type { ForecastCheck, Grade, Pending } from './grade.ts';
import { momentumIn } from './momentum.ts';

export type RecordKind = 'REAL' | 'REPLAY' | 'PRACTICE' | 'SIMULATED';

export interface Provenance {
  engine: Engine;
  /** The manager's first. Empty under RULES. */
  models: string[];
  /** Null for a decision from before versions were kept. */
  promptVersion: string | null;
  depth: Depth;
  outlook: Outlook;
}

export interface AnalystStance {
  analyst: Analyst;
  stance: Stance;
  confidence: number;
}

/** What stood beside a decision when it was made. */
export interface CallBasis {
  /** Of the analysts who reported. */
  stances: AnalystStance[];
  /** The RULES manager on the same facts, before the gate: under RULES, the call itself. Null if unknown. */
  rules: { action: Action; confidence: number } | null;
  /** Null with too little history. */
  momentumAction: Action | null;
}

interface MadeCall extends Provenance, CallBasis {
  symbol: string;
  asOf: Instant;
  managerAction: Action;
  finalAction: Action;
  /** That `managerAction` proves right. */
  confidence: number;
  /** The gate's rule that changed the action. */
  overriddenBy: RiskRule | null;
  /** The trading days that it is to be graded over. */
  windowDays: number;
}

/** A forecast counts once its horizon has closed, which may be long before the call's window does. */
export interface ForecastCall extends Pick<MadeCall, 'symbol' | 'outlook'> {
  /** At the outlook's horizon. Null until that has closed, like `forecast`. */
  horizonGrade: Grade | null;
  forecast: ForecastCheck | null;
}

/** What statistics take. */
export interface GradedCall extends MadeCall {
  grade: Grade;
  /** Its prices stopped inside the window, as at a delisting, so `grade` ends at the last close. */
  cutShort: boolean;
}

/** A stored call, as it is known at one market time. */
export interface RecordedCall extends MadeCall {
  id: string;
  /** Null once the run is deleted. */
  decisionId: string | null;
  record: RecordKind;
  /** Exactly one of these two is set. */
  grade: Grade | null;
  pending: Pending | null;
  /** To the last close of a stock whose prices stopped. It counts while there is no `grade`. */
  cutShortGrade: Grade | null;
  horizonGrade: Grade | null;
  forecast: ForecastCheck | null;
  reflection: string | null;
}

/** Null while there is nothing to count. */
export function asGraded(call: RecordedCall): (RecordedCall & GradedCall) | null {
  const grade = call.grade ?? call.cutShortGrade;
  return grade && { ...call, grade, cutShort: call.grade === null };
}

export function callBasis(
  facts: readonly Fact[],
  reports: readonly AgentReport[],
  rules: CallBasis['rules'],
): CallBasis {
  const stances = ANALYSTS.flatMap((analyst) => {
    const { stance = null, confidence = null } =
      reports.find(({ agent }) => agent === analyst) ?? {};
    return stance === null || confidence === null ? [] : [{ analyst, stance, confidence }];
  });
  return { stances, rules, momentumAction: momentumIn(facts) };
}

export function overrideIn({ riskFlags }: Pick<Decision, 'riskFlags'>): RiskRule | null {
  return riskFlags.find(({ effect }) => effect === 'OVERRIDE')?.rule ?? null;
}

/** Of a run's model calls, the models that served one symbol, the manager's first. */
export function modelsBehind(
  symbol: string,
  calls: readonly { symbol: string | null; node: string; model: string }[],
): string[] {
  const own = calls.filter((call) => (call.symbol ?? symbol) === symbol);
  const of = (nodes: readonly string[]) =>
    own.filter(({ node }) => nodes.includes(node)).map(({ model }) => model);
  return [...new Set([...of(['manager']), ...of(DECISION_AGENTS).toSorted()])];
}
