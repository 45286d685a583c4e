import type { Coaching } from '../domain/coaching/coaching.ts';
import type { Decision } from '../domain/decisions/decision.ts';
import type { AgentReport } from '../domain/decisions/report.ts';
import type { Fact } from '../domain/facts/fact.ts';
import type { Run } from '../domain/runs/run.ts';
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
}
