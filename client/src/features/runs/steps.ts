import type { RunDetailFragment, StepFragment } from '../../api/generated.ts';

export const isUnfinished = ({ status }: StepFragment) =>
  status === 'PENDING' || status === 'RUNNING';

/** What holds a step up, as a sentence; null when nothing does. */
export const waitOf = ({ status, waitingFor }: StepFragment) =>
  status === 'RUNNING' ? waitingFor : null;

export const stepKey = ({ node, symbol }: Pick<StepFragment, 'node' | 'symbol'>) =>
  `${symbol} ${node}`;

/** One symbol's share of a run. The market analyst's work, which has no symbol, is in every share. */
export function shareOf(run: RunDetailFragment, symbol: string) {
  const serves = (part: { symbol: string | null }) => (part.symbol ?? symbol) === symbol;
  const steps = run.steps.filter(serves);
  const decision = run.decisions.find(({ instrument }) => instrument.symbol === symbol);
  // Until the run ends, a failed symbol shows only in the steps that it cannot do without.
  const fatalStep = steps.find(
    ({ node, status }) =>
      status === 'FAILED' && ['market_data', 'manager', 'risk_gate'].includes(node),
  );
  return {
    steps,
    decision,
    reports: run.reports.filter(serves),
    facts: run.facts.filter(serves),
    failure: decision ? null : (run.failures.find(serves)?.message ?? fatalStep?.message ?? null),
  };
}
