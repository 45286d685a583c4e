import { plausibleConditions } from '../../../domain/decisions/conditions.ts';
import type { Action } from '../../../domain/decisions/decision.ts';
import { callOf, type Proposal } from '../../../domain/decisions/proposal.ts';
import type { AgentReport, Stance } from '../../../domain/decisions/report.ts';
import type { StepContext } from '../../../ports/run-recorder.ts';
import { ask, type Agent } from '../../agent.ts';
import { completedReport } from '../completed-report.ts';
import type { Briefing } from '../prompts/briefing.ts';
import { managerPrompt } from './prompt.ts';
import { decideByRule } from './rule.ts';
import { managerSchema, type ManagerReply } from './schema.ts';

const manager: Agent<Briefing, ManagerReply> = {
  name: 'manager',
  role: 'manager',
  schema: managerSchema,
  proseFields: ['thesis'],
  isPersonal: ({ dossier }) => dossier.portfolio === 'OWN',
  prompt: managerPrompt,
  rule: decideByRule,
};

const STANCES_BY_ACTION: Record<Action, Stance> = {
  BUY: 'BULLISH',
  HOLD: 'NEUTRAL',
  SELL: 'BEARISH',
};

export async function decide(
  briefing: Briefing,
  context: StepContext,
): Promise<{ report: AgentReport; proposal: Proposal }> {
  const { facts, horizon } = briefing.dossier;
  const { thesis, action, confidence, size, conditions } = await ask(manager, briefing, context);
  const stance = STANCES_BY_ACTION[action];
  const report = completedReport('manager', { summary: thesis, points: [], stance, confidence });
  const proposal = {
    call: callOf(action, size),
    confidence,
    thesis: report.summary,
    changeConditions: plausibleConditions(conditions, facts, horizon.startsOn),
  };
  return { report, proposal };
}
