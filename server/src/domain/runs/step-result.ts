import type { Coaching } from '../coaching/coaching.ts';
import type { Decision } from '../decisions/decision.ts';
import type { AgentReport } from '../decisions/report.ts';
import type { DraftText } from '../drafts/draft.ts';
import type { Fact } from '../facts/fact.ts';
import type { CallBasis } from '../grading/call.ts';
import type { NewMemory } from '../memories/memory.ts';
import type { MeasuredMove, MoveAttribution } from '../moves/move.ts';

/**
 * What a node hands over to be stored. A node may add fields of its own for later nodes, as long
 * as the whole survives JSON. `failure` marks a step as failed while keeping what it did finish.
 */
export type StepResult = {
  failure?: string;
  /** What it left undone on purpose, and why, in words for a user. */
  note?: string;
  /** What the step gathered for the run's agents, where that is not its main result. */
  facts?: Fact[];
} & (
  | { kind: 'move'; move: MeasuredMove }
  | { kind: 'attribution'; attribution: MoveAttribution }
  | { kind: 'coaching'; coaching: Coaching; memory?: Omit<NewMemory, 'kind' | 'at'> }
  | { kind: 'drafts'; drafts: DraftText[] }
  /** `whole` is false when a source failed, so that a retry gathers them again. */
  | { kind: 'facts'; facts: Fact[]; whole: boolean }
  | { kind: 'report'; report: AgentReport }
  | { kind: 'decision'; decision: Decision; basis: CallBasis; windowDays: number }
);

/** Why a symbol got no result. */
export interface RunFailure {
  symbol: string;
  message: string;
}
