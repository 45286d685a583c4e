import { z } from 'zod';
import {
  emptyReport,
  type AgentReport,
  type SideRuling,
} from '../../../domain/decisions/report.ts';
import { backersOf, namesOf, supportFor } from '../../../domain/decisions/research.ts';
import { stanceOf, toHundredths } from '../../../domain/decisions/signals.ts';
import type { StepContext } from '../../../ports/run-recorder.ts';
import { ask, type Agent } from '../../agent.ts';
import { promptOf } from '../../prompts/prompt-of.ts';
import { completedReport, prose, zeroToOne } from '../completed-report.ts';
import { SIDE_TERMS, SIDES, type Side } from '../debaters/debaters.ts';
import { briefingSections, type Briefing } from '../prompts/briefing.ts';

const sideSchema = z.object({ verdict: z.string(), strength: zeroToOne });
const rulingSchema = z.object({ summary: z.string(), bull: sideSchema, bear: sideSchema });

const TASK = `You are the judge of a trading desk's debate. Cross-examine the bull and the bear: test each claim against the analysts' reports and the other side, and strike what is unsupported or beside the horizon.
Give a summary of at most 50 words, and for each side a verdict of at most 40 words on what survived, and its strength from 0 to 1.`;

/** Strengths closer than this are a draw. */
const DRAW_MARGIN = 0.1;

/** Under RULES, a report survives cross-examination when at least half of its signals carry it. */
const SURVIVING_CONFIDENCE = 0.5;

const OUTCOMES = {
  BULLISH: 'The bull has the better of the evidence.',
  NEUTRAL: 'Neither side has the better of the evidence.',
  BEARISH: 'The bear has the better of the evidence.',
};

const NO_CASE: SideRuling = {
  strength: 0,
  verdict: 'This side failed to make a case, so there was nothing to examine.',
};

const judge: Agent<Briefing, z.infer<typeof rulingSchema>> = {
  name: 'judge',
  role: 'judge',
  schema: rulingSchema,
  proseFields: ['summary'],
  prompt: (briefing) => promptOf(TASK, briefingSections(briefing, ['PRICE'])),
  rule({ reports }) {
    const [bull, bear] = [examine('bull', reports), examine('bear', reports)];
    return { summary: OUTCOMES[winner(bull, bear)], bull, bear };
  },
};

function examine(side: Side, reports: readonly AgentReport[]): SideRuling {
  const { stance } = SIDE_TERMS[side];
  const backers = backersOf(stance, reports);
  const firm = backers.filter((report) => (report.confidence ?? 0) >= SURVIVING_CONFIDENCE);
  const weak = backers.filter((report) => !firm.includes(report));
  const sentences = [
    firm.length > 0 ? `The evidence of ${namesOf(firm)} stands.` : 'No firm evidence stands.',
    ...(weak.length > 0 ? [`The lean of ${namesOf(weak)} is too slight to rely on.`] : []),
  ];
  return { verdict: sentences.join(' '), strength: toHundredths(supportFor(stance, reports)) };
}

function winner(bull: SideRuling, bear: SideRuling) {
  return stanceOf(toHundredths(bull.strength - bear.strength), DRAW_MARGIN);
}

export async function judgeDebate(briefing: Briefing, context: StepContext): Promise<AgentReport> {
  const argued = SIDES.filter((side) =>
    briefing.reports.some(({ agent, status }) => agent === side && status === 'COMPLETED'),
  );
  if (argued.length === 0) return emptyReport('judge', 'NO_DATA', 'Neither side made a case.');
  const found = await ask(judge, briefing, context);
  const rulingOn = (side: Side): SideRuling =>
    argued.includes(side)
      ? { strength: toHundredths(found[side].strength), verdict: prose(found[side].verdict) }
      : NO_CASE;
  const [bull, bear] = [rulingOn('bull'), rulingOn('bear')];
  const report = completedReport('judge', {
    summary: found.summary,
    points: [],
    // A side does not win because the other one's call failed.
    stance: argued.length === SIDES.length ? winner(bull, bear) : 'NEUTRAL',
    confidence: Math.max(bull.strength, bear.strength),
  });
  return { ...report, ruling: { bull, bear } };
}
