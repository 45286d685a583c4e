import { z } from 'zod';
import type { AgentReport, Stance } from '../../../domain/decisions/report.ts';
import { backersOf, namesOf, supportFor, evidenceFor } from '../../../domain/decisions/research.ts';
import type { StepContext } from '../../../ports/run-recorder.ts';
import { ask, type Agent } from '../../agent.ts';
import { promptOf } from '../../prompts/prompt-of.ts';
import { completedReport, zeroToOne } from '../completed-report.ts';
import { briefingSections, type Briefing } from '../prompts/briefing.ts';

export const SIDES = ['bull', 'bear'] as const;
export type Side = (typeof SIDES)[number];

export const SIDE_TERMS: Record<Side, { stance: Stance; opposite: Stance; aim: string }> = {
  bull: { stance: 'BULLISH', opposite: 'BEARISH', aim: 'buying' },
  bear: { stance: 'BEARISH', opposite: 'BULLISH', aim: 'selling or avoiding' },
};

const caseSchema = z.object({
  summary: z.string(),
  points: z.array(z.string()),
  confidence: zeroToOne,
});
type Case = z.infer<typeof caseSchema>;

function debater(side: Side): Agent<Briefing, Case> {
  const task = `You are the ${side} of a trading desk. Make the strongest honest case for ${SIDE_TERMS[side].aim} over the horizon, and answer the best point against you.
Give a summary of at most 70 words, up to 3 short points with their figures, and your confidence from 0 to 1 that the evidence bears you out. If the case is weak, say so.`;
  return {
    name: side,
    role: 'debater',
    schema: caseSchema,
    proseFields: ['summary'],
    prompt: (briefing) => promptOf(task, briefingSections(briefing, ['PRICE'])),
    rule: (briefing) => caseByRule(side, briefing),
  };
}

/** Rests on the reports that lean its way, owns up to the others, and cites what it can find in any. */
function caseByRule(side: Side, { dossier, reports }: Briefing): Case {
  const { stance, opposite, aim } = SIDE_TERMS[side];
  const [backers, opponents] = [backersOf(stance, reports), backersOf(opposite, reports)];
  const points = evidenceFor(stance, dossier.facts, reports);
  const subject = `The case for ${aim} ${dossier.instrument.symbol}`;
  const sentences = [
    backers.length > 0
      ? `${subject} rests on ${namesOf(backers)}.`
      : `${subject} is weak: no report leans that way${points.length > 0 ? ', though some details do' : ''}.`,
    opponents.length > 0 ? `It has to overcome ${namesOf(opponents)}.` : 'No report opposes it.',
  ];
  return { summary: sentences.join(' '), points, confidence: supportFor(stance, reports) };
}

export async function argue(
  side: Side,
  briefing: Briefing,
  context: StepContext,
): Promise<AgentReport> {
  const made = await ask(debater(side), briefing, context);
  return completedReport(side, { ...made, stance: SIDE_TERMS[side].stance });
}
