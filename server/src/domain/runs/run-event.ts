import type { Instant } from '../time/instant.ts';
import type { StepKey } from './nodes.ts';

export type RunEventType =
  | 'RUN_STARTED'
  | 'NODE_STARTED'
  | 'NODE_WAITING'
  | 'NODE_RESUMED'
  | 'NODE_COMPLETED'
  | 'NODE_FAILED'
  | 'COACHING_WARNING'
  | 'CONTENT_READY'
  | 'RUN_COMPLETED'
  | 'RUN_FAILED'
  | 'RUN_CANCELLED';

/** Nothing follows one of these. */
export const FINAL_EVENT_TYPES: readonly RunEventType[] = [
  'RUN_COMPLETED',
  'RUN_FAILED',
  'RUN_CANCELLED',
];

export interface RunEvent {
  runId: string;
  /** 1, 2, 3 … within the run. */
  sequence: number;
  type: RunEventType;
  node: string | null;
  symbol: string | null;
  /** Why a node or the run failed, or what a node is waiting for. */
  message: string | null;
  at: Instant;
}

export function waitEvent(key: StepKey, waitingFor: string | null) {
  return {
    ...key,
    type: waitingFor === null ? 'NODE_RESUMED' : 'NODE_WAITING',
    message: waitingFor,
  } as const;
}

export interface TextDelta {
  node: string;
  symbol: string | null;
  text: string;
}
