import type {
  FactFragment,
  ProgressFragment,
  RunDetailFragment,
  StepFragment,
  StepStatus,
} from '../../api/generated.ts';

type Run = RunDetailFragment;

/** A step only moves forwards. */
const PROGRESS: Record<StepStatus, number> = {
  PENDING: 0,
  RUNNING: 1,
  COMPLETED: 2,
  FAILED: 2,
  SKIPPED: 2,
  STOPPED: 2,
};

function stepAfter(step: StepFragment, event: ProgressFragment): StepFragment {
  if (event.__typename === 'NodeStartedEvent')
    return { ...step, status: 'RUNNING', startedAt: event.at };
  const ended = { ...step, finishedAt: event.at, waitingFor: null };
  if (event.__typename === 'NodeFailedEvent')
    return { ...ended, status: 'FAILED', message: event.message };
  return event.type === 'NODE_COMPLETED' ? { ...ended, status: 'COMPLETED' } : step;
}

function advance(step: StepFragment, event: ProgressFragment): StepFragment {
  if (step.node !== event.node || step.symbol !== event.symbol) return step;
  if (step.status === 'RUNNING') {
    if (event.__typename === 'NodeWaitEvent') return { ...step, waitingFor: event.waitingFor };
    // A step starts again after a crash, and its old wait is then over.
    if (event.__typename === 'NodeStartedEvent') return { ...step, waitingFor: null };
  }
  const next = stepAfter(step, event);
  return PROGRESS[next.status] > PROGRESS[step.status] ? next : step;
}

function union<Item>(known: Item[], added: Item[], keyOf: (item: Item) => string): Item[] {
  const keys = new Set(known.map(keyOf));
  return [...known, ...added.filter((item) => !keys.has(keyOf(item)))];
}

const factKey = ({ symbol, key }: FactFragment) => `${symbol} ${key}`;

function resultOf(run: Run, event: ProgressFragment): Partial<Run> {
  switch (event.__typename) {
    case 'FactsEvent':
      return { facts: union(run.facts, event.facts, factKey) };
    case 'ReportEvent':
      return {
        facts: union(run.facts, event.facts, factKey),
        reports: union(run.reports, [event.report], ({ symbol, agent }) => `${symbol} ${agent}`),
      };
    case 'DecisionEvent':
      return { decisions: union(run.decisions, [event.decision], ({ id }) => id) };
    case 'MoveEvent':
      return run.move?.cause && !event.move.cause ? {} : { move: event.move };
    case 'CoachingEvent':
      return { coaching: event.coaching };
    case 'DraftsEvent':
      return { drafts: union(run.drafts, event.drafts, ({ id }) => id) };
    default:
      return {};
  }
}

/**
 * Adds an event to a reading of an active run, which may already include it or be further on.
 * The run's end is left to a fresh reading, which alone has the failures and the usage.
 */
export function applyEvent(run: Run, event: ProgressFragment): Run {
  return {
    ...run,
    ...resultOf(run, event),
    status: 'RUNNING',
    steps: run.steps.map((step) => advance(step, event)),
  };
}
