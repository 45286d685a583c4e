import { ANALYSTS } from './analysts/analyst-table.ts';

/** Every agent of a decision, in the order in which they speak. */
export const DECISION_AGENTS = [...ANALYSTS, 'bull', 'bear', 'judge', 'manager'] as const;
export type DecisionAgent = (typeof DECISION_AGENTS)[number];

export type ReportStatus = 'COMPLETED' | 'FAILED' | 'NO_DATA';

export const STANCES = ['BULLISH', 'NEUTRAL', 'BEARISH'] as const;
export type Stance = (typeof STANCES)[number];

/** The judge's finding on one side of the debate. */
export interface SideRuling {
  /** From 0 to 1. */
  strength: number;
  /** What survived cross-examination. */
  verdict: string;
}

/** What an agent answers, before it is bounded and becomes a report. */
export interface Opinion {
  summary: string;
  points: string[];
  stance: Stance;
  confidence: number;
}

export interface AgentReport {
  agent: DecisionAgent;
  status: ReportStatus;
  /** Null unless COMPLETED, like `confidence`. */
  stance: Stance | null;
  /** From 0 to 1. */
  confidence: number | null;
  /** The agent's prose, or the reason why there is none. */
  summary: string;
  points: string[];
  /** The judge's only. */
  ruling: { bull: SideRuling; bear: SideRuling } | null;
}

/** The slot of an agent that has nothing to say, with the reason. */
export function emptyReport(
  agent: DecisionAgent,
  status: Exclude<ReportStatus, 'COMPLETED'>,
  reason: string,
): AgentReport {
  return {
    agent,
    status,
    stance: null,
    confidence: null,
    summary: reason,
    points: [],
    ruling: null,
  };
}
