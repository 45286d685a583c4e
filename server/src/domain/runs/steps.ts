import type { Depth } from '../decisions/depths.ts';
import type { Instant } from '../time/instant.ts';
import { analyzeStages, explainStages, type Stages, type StepKey } from './nodes.ts';
import { ACTIVE_STATUSES, type Run, type RunPurpose } from './run.ts';

export type StepStatus = 'PENDING' | 'RUNNING' | 'COMPLETED' | 'FAILED' | 'SKIPPED' | 'STOPPED';

export interface Step {
  node: string;
  symbol: string | null;
  status: StepStatus;
  /** Why it failed or, if it completed, what it left undone. */
  message: string | null;
  waitingFor: string | null;
  startedAt: Instant | null;
  finishedAt: Instant | null;
}

export interface PlannedStep extends Step {
  /** From 0. Steps of one stage run side by side. */
  stage: number;
}

/** All that decides which nodes a run has. */
export type RunShape =
  { kind: 'EXPLAIN'; personaKeys: readonly string[] } | { kind: 'ANALYZE'; depth: Depth };

export function stagesOf(request: RunShape, purpose: RunPurpose = 'REQUEST'): Stages {
  return request.kind === 'EXPLAIN'
    ? explainStages(purpose, request.personaKeys.length > 0)
    : analyzeStages(request.depth);
}

function plan({ request, purpose, symbols }: Run): (StepKey & { stage: number })[] {
  return stagesOf(request, purpose).flatMap((nodes, stage) =>
    nodes.flatMap((node) =>
      (node === 'market' ? [null] : symbols).map((symbol) => ({ node, symbol, stage })),
    ),
  );
}

/** Every step of the run's graph, whether or not it has started. */
export function stepsOf(run: Run, started: readonly Step[]): PlannedStep[] {
  const active = ACTIVE_STATUSES.includes(run.status);
  return plan(run).map(({ node, symbol, stage }) => {
    const step = started.find((other) => other.node === node && other.symbol === symbol);
    if (!step) {
      const status = active ? 'PENDING' : 'SKIPPED';
      return {
        node,
        symbol,
        stage,
        status,
        message: null,
        waitingFor: null,
        startedAt: null,
        finishedAt: null,
      };
    }
    const stopped = !active && step.status === 'RUNNING';
    return { ...step, stage, ...(stopped && { status: 'STOPPED', waitingFor: null }) };
  });
}

/** The symbols of an ended run that have a failed or unfinished step. */
export function symbolsToRetry(run: Run, started: readonly Step[]): string[] {
  if (ACTIVE_STATUSES.includes(run.status)) return [];
  // A completed run skips steps only on an ordinary day, or after a step that failed.
  const lacking = stepsOf(run, started).filter(({ status }) =>
    run.status === 'COMPLETED' ? status === 'FAILED' : status !== 'COMPLETED',
  );
  return run.symbols.filter((symbol) =>
    lacking.some((step) => step.symbol === null || step.symbol === symbol),
  );
}
