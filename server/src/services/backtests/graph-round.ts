import { analyzeSymbols } from '../../agents/decisions/analyze-graph.ts';
import type { Deliberation } from '../../agents/decisions/decide-by-rules.ts';
import { DECISION_AGENTS, emptyReport } from '../../domain/decisions/report.ts';
import type { StepKey } from '../../domain/runs/nodes.ts';
import type { StepResult } from '../../domain/runs/step-result.ts';
import type { StepOutcome } from '../../ports/run-recorder.ts';
import { createRecorder, INTERNAL_FAILURE, type RecorderNeeds } from '../runs/recorder.ts';
import { NO_INHERITANCE, type RunStore } from '../runs/run-store.ts';
import type { Sitting } from './decide-round.ts';

type Step = StepKey & { outcome: StepOutcome<StepResult> };

const nothing = async () => {};

/** A decision day is stored whole or not at all, so its steps are only gathered. */
function gatheringStore(steps: Step[]): RunStore {
  return {
    text: { write() {}, flush: nothing },
    start: nothing,
    startStep: nothing,
    waitStep: nothing,
    endStep: async (key, outcome) => void steps.push({ ...key, outcome }),
    keepRead: nothing,
    keepFacts: nothing,
    saveCalls: async () => false,
    end: nothing,
  };
}

function deliberationIn(steps: readonly Step[]): Deliberation | null {
  const results = steps.flatMap(({ outcome }) => (outcome.ok ? [outcome.result] : []));
  const decision = results.find((result) => result.kind === 'decision')?.decision;
  const reports = DECISION_AGENTS.flatMap((agent) => {
    const outcome = steps.find(({ node }) => node === agent)?.outcome;
    if (outcome?.ok === false) return [emptyReport(agent, 'FAILED', outcome.message)];
    return outcome?.result.kind === 'report' ? [outcome.result.report] : [];
  });
  return decision
    ? { decision, reports, facts: results.flatMap(({ facts }) => facts ?? []) }
    : null;
}

/** Runs the desk's own graph against the backtest's account, with the local forecast. */
export async function runGraph(
  { terms, market, asOf, symbols, account }: Sitting,
  needs: Pick<RecorderNeeds, 'writes' | 'modelFor' | 'logger' | 'signal'>,
): Promise<({ symbol: string } & ({ failure: string } | { deliberation: Deliberation }))[]> {
  const steps: Step[] = [];
  const store = gatheringStore(steps);
  const inheritance = NO_INHERITANCE;
  const recorder = createRecorder({ ...needs, store, inheritance, stopping: needs.signal });
  const failures = await analyzeSymbols(
    { ...terms, symbols, asOf, replay: false },
    { market, recorder, limits: terms.limits, readAccount: async () => account },
  ).finally(() => needs.writes.drain());
  return symbols.map((symbol) => {
    const own = steps.filter((step) => step.symbol === symbol || step.symbol === null);
    const deliberation = deliberationIn(own);
    if (deliberation) return { symbol, deliberation };
    const failure = failures.find((one) => one.symbol === symbol)?.message ?? INTERNAL_FAILURE;
    return { symbol, failure };
  });
}
