import { DECISION_AGENTS, emptyReport, type AgentReport } from '../../domain/decisions/report.ts';
import type { StepKey } from '../../domain/runs/nodes.ts';
import type { StepResult } from '../../domain/runs/step-result.ts';
import type { StepOutcome } from '../../ports/run-recorder.ts';

/** An agent that failed keeps its slot, with the reason. Null for a node that is no agent. */
export function reportOf({ node }: StepKey, outcome: StepOutcome<StepResult>): AgentReport | null {
  if (outcome.ok) return outcome.result.kind === 'report' ? outcome.result.report : null;
  const agent = DECISION_AGENTS.find((name) => name === node);
  return agent ? emptyReport(agent, 'FAILED', outcome.message) : null;
}
