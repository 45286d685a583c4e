import type { Depth, Outlook } from '../decisions/depths.ts';
import type { Day } from '../time/day.ts';
import type { Instant } from '../time/instant.ts';

export const RUN_KINDS = ['EXPLAIN', 'ANALYZE'] as const;
export type RunKind = (typeof RUN_KINDS)[number];

export const RUN_STATUSES = ['QUEUED', 'RUNNING', 'COMPLETED', 'FAILED', 'CANCELLED'] as const;
export type RunStatus = (typeof RUN_STATUSES)[number];

export const ACTIVE_STATUSES: readonly RunStatus[] = ['QUEUED', 'RUNNING'];

export const ENGINES = ['MODEL', 'RULES'] as const;
export type Engine = (typeof ENGINES)[number];

/** For whom a run works: who asked, everyone, a symbol's follower, the demo history or an autopilot. */
export type RunPurpose = 'REQUEST' | 'NEWSROOM' | 'COACHING' | 'SAMPLE' | 'AUTOPILOT';

export type RunRequest =
  | { kind: 'EXPLAIN'; date: Day; personaKeys: string[] }
  | { kind: 'ANALYZE'; depth: Depth; outlook: Outlook };

export interface Run {
  id: string;
  request: RunRequest;
  purpose: RunPurpose;
  status: RunStatus;
  engine: Engine;
  /** An EXPLAIN run has exactly one. */
  symbols: string[];
  asOf: Instant;
  replay: boolean;
  /** Market time was not the real time. */
  practice: boolean;
  /** It reuses no cached model reply. */
  fresh: boolean;
  /** It lives only in the memory of the process that received it, and belongs to no user. */
  incognito: boolean;
  retryOfId: string | null;
  moveId: string | null;
  createdAt: Instant;
  finishedAt: Instant | null;
}
