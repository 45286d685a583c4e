import { plausibleConditions } from '../../../domain/decisions/conditions.ts';
import type { Action } from '../../../domain/decisions/decision.ts';
import { callOf, type Proposal } from '../../../domain/decisions/proposal.ts';
import type { AgentReport, Stance } from '../../../domain/decisions/report.ts';
import { accountFacts } from '../../../domain/facts/account-facts.ts';
import type { Fact } from '../../../domain/facts/fact.ts';
import type { Portfolio } from '../../../domain/risk/portfolio.ts';
import type { StepContext } from '../../../ports/run-recorder.ts';
import { ask, type Agent } from '../../agent.ts';
import { completedReport } from '../completed-report.ts';
import type { Briefing, ManagerBriefing } from '../prompts/briefing.ts';
import { managerPrompt } from './prompt.ts';
import { decideByRule } from './rule.ts';
import { managerSchema, type ManagerReply } from './schema.ts';

const manager: Agent<ManagerBriefing, ManagerReply> = {
  name: 'manager',
  role: 'manager',
  schema: managerSchema,
  proseFields: ['thesis'],
  isPersonal: ({ portfolio, dossier }) =>
    portfolio.kind === 'OWN' ||
    portfolio.kind === 'UNAVAILABLE' ||
    dossier.facts.some(({ topic }) => topic === 'LESSON'),
  prompt: managerPrompt,
  rule: decideByRule,
};

const STANCES_BY_ACTION: Record<Action, Stance> = {
  BUY: 'BULLISH',
  HOLD: 'NEUTRAL',
  SELL: 'BEARISH',
};

/** The account's facts and the lessons join the dossier only here, so no other agent's prompt can hold them. */
export async function decide(
  { dossier, reports }: Briefing,
  portfolio: Portfolio,
  context: StepContext,
  lessons: readonly Fact[] = [],
): Promise<{ report: AgentReport; proposal: Proposal; facts: Fact[] }> {
  const { instrument, limits, asOf, horizon } = dossier;
  const own = [...accountFacts(instrument.symbol, portfolio, limits, asOf), ...lessons];
  const facts = [...dossier.facts, ...own];
  const briefing = { dossier: { ...dossier, facts }, reports, portfolio };
  const { thesis, action, confidence, size, conditions } = await ask(manager, briefing, context);
  const stance = STANCES_BY_ACTION[action];
  const report = completedReport('manager', { summary: thesis, points: [], stance, confidence });
  const proposal = {
    call: callOf(action, size),
    confidence,
    thesis: report.summary,
    changeConditions: plausibleConditions(conditions, facts, horizon.startsOn),
  };
  return { report, proposal, facts: own };
}
