import type { Coaching } from '../domain/coaching/coaching.ts';
import type { Action, Decision } from '../domain/decisions/decision.ts';
import type { Depth } from '../domain/decisions/depths.ts';
import type { AgentReport } from '../domain/decisions/report.ts';
import type { Fact } from '../domain/facts/fact.ts';
import type { Engine, Run, RunKind, RunStatus } from '../domain/runs/run.ts';
import type { Step } from '../domain/runs/steps.ts';
import type { CallRecord, CallUsage } from '../domain/cost/call-record.ts';

/** What a run leaves behind, by the name of each kind. */
export interface RunParts {
  steps: Step;
  failures: { symbol: string | null; message: string };
  calls: CallUsage;
  transcripts: CallRecord;
  retries: { retryId: string };
  facts: Fact & { symbol: string };
  reports: Omit<AgentReport, 'agent'> & { agent: string; symbol: string | null };
  decisions: Decision & { id: string };
  coachings: Coaching;
  drafts: { draftId: string };
}

export type RunPart<Name extends keyof RunParts> = RunParts[Name] & { runId: string };

/** At most `limit` items, all past the cursor `after`. */
export interface PageRequest {
  after: string | null;
  limit: number;
}

export interface Listing<Item> {
  page(request: PageRequest): Promise<Item[]>;
  count(): Promise<number>;
  /** For a listing that makes and checks its own cursors. Otherwise an item's id is its cursor. */
  cursorOf?(item: Item): string;
}

/** A run must match all that is set. */
export interface RunFilter {
  /** Part of a symbol or of a company's name. */
  search?: string | null;
  kind?: RunKind | null;
  status?: RunStatus | null;
  finalAction?: Action | null;
  depth?: Depth | null;
  engine?: Engine | null;
}

export interface RunOrder {
  by: 'CREATED_AT' | 'SYMBOL' | 'COST';
  direction: 'ASC' | 'DESC';
}

/**
 * One viewer's runs. The API's `Run` and all its children are plain values from here, never
 * database rows, so a run that is held only in memory is served by the same types.
 */
export interface RunReader {
  /** Leaves out what does not exist or is not the viewer's, like `decisions`. */
  runs(ids: readonly string[]): Promise<Run[]>;
  decisions(ids: readonly string[]): Promise<RunPart<'decisions'>[]>;
  /** Of runs that this reader has given out. */
  parts<Name extends keyof RunParts>(
    name: Name,
    runIds: readonly string[],
  ): Promise<RunPart<Name>[]>;
  listRuns(filter: RunFilter, order: RunOrder): Listing<Run & { cursor: string }>;
  listDecisions(filter: { symbol: string | null }): Listing<RunPart<'decisions'>>;
}
