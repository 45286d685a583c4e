import type { Instant } from '../time/instant.ts';
import { analyzeStages, explainStages, type StepKey } from './nodes.ts';
import { ACTIVE_STATUSES, type Run } from './run.ts';

export const STEP_STATUSES = [
  'PENDING',
  'RUNNING',
  'COMPLETED',
  'FAILED',
  'SKIPPED',
  'STOPPED',
] as const;
export type StepStatus = (typeof STEP_STATUSES)[number];

export interface Step {
  node: string;
  symbol: string | null;
  status: StepStatus;
  message: string | null;
  startedAt: Instant | null;
  finishedAt: Instant | null;
}

export interface PlannedStep extends Step {
  /** From 0. Steps of one stage run side by side. */
  stage: number;
}

function plan({ request, symbols }: Run): (StepKey & { stage: number })[] {
  const stages =
    request.kind === 'EXPLAIN'
      ? explainStages(request.personaKeys.length > 0)
      : analyzeStages(request.depth);
  return stages.flatMap((nodes, stage) =>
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
      return { node, symbol, stage, status, message: null, startedAt: null, finishedAt: null };
    }
    return {
      ...step,
      stage,
      status: !active && step.status === 'RUNNING' ? 'STOPPED' : step.status,
    };
  });
}
