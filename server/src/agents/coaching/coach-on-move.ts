import { behaviorOf } from '../../domain/coaching/behavior.ts';
import { habitsAtRisk, recordBy } from '../../domain/coaching/habits.ts';
import { measuredAt } from '../../domain/figures/move-facts.ts';
import { traderFacts } from '../../domain/figures/trader-facts.ts';
import type { StepResult } from '../../domain/runs/step-result.ts';
import type { Trade } from '../../domain/trades/trade.ts';
import type { StepContext } from '../../ports/run-recorder.ts';
import { ask } from '../agent.ts';
import type { ExplainedMove } from '../drafts/move-lines.ts';
import { coach } from './coach.ts';
import { habitEvidence } from './record-wording.ts';

/** The work of `behavioral_coaching`. Whether there is a warning, and its figures, are code's. */
export async function coachOnMove(
  { move, attribution, trades }: ExplainedMove & { trades: readonly Trade[] },
  context: StepContext,
): Promise<Extract<StepResult, { kind: 'coaching' }>> {
  const behavior = behaviorOf(recordBy(trades, move.statistics.date));
  const habits = habitsAtRisk(trades, move.statistics);
  const reply = await ask(coach, { move, attribution, behavior, habits }, context);
  const warning = [...habits.map(habitEvidence), reply.warning].join(' ').trim();
  return {
    kind: 'coaching',
    facts: traderFacts(behavior, habits, measuredAt(move)),
    coaching: {
      riskAssessment: reply.riskAssessment.trim(),
      advice: reply.advice.trim(),
      warning: habits.length > 0 ? warning : null,
    },
  };
}
