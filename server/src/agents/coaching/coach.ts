import { z } from 'zod';
import { FIRM_FROM } from '../../domain/coaching/earlier-coaching.ts';
import { fullText } from '../../domain/memories/memory.ts';
import type { Agent } from '../agent.ts';
import { moveLines } from '../drafts/move-lines.ts';
import { QUOTED_TEXT_RULE } from '../prompts/quoting.ts';
import { quotedWithin } from '../prompts/token-bound.ts';
import { coachByRule, type CoachInput, type CoachOutput } from './coach-rule.ts';
import { habitEvidence, recordLines, stakeSentence } from './record-wording.ts';

const MEMORY_TOKENS = 200;

export const coach: Agent<CoachInput, CoachOutput> = {
  name: 'coach',
  role: 'coach',
  schema: z.object({
    riskAssessment: z.string().min(1),
    advice: z.string().min(1),
    warning: z.string(),
  }),
  // The warning is not streamed, since one that the record does not warrant is thrown away.
  proseFields: ['riskAssessment', 'advice'],
  isPersonal: () => true,
  rule: coachByRule,
  prompt: (input) => ({
    system: [
      'You are a calm, direct trading coach. Speak to the trader as "you", about one unusual price move.',
      '"riskAssessment": two or three sentences on the risk of trading this move now.',
      '"advice": two or three sentences on how to decide. Do not predict the price, or say to buy or sell.',
      input.habits.length > 0
        ? '"warning": one or two sentences on how to avoid repeating the listed habits now. It is shown after their figures, so do not repeat those.'
        : '"warning": an empty string. The record shows no habit to warn of, so suggest none anywhere.',
      input.warningsThisWeek >= FIRM_FROM &&
        `This is warning ${input.warningsThisWeek} in a week, and the trader is told so before it. Be firmer: give one plain instruction, with no softening.`,
      input.recalled.length > 0 &&
        'Build on your earlier coaching where it fits, and copy no figure from it.',
      input.behavior.tradeCount === 0 && 'Say that the advice is general, as there is no record.',
      'The cause is settled: give no other. Use only the facts given, and copy figures exactly.',
      QUOTED_TEXT_RULE,
    ]
      .filter((line) => line !== false)
      .join('\n'),
    user: [
      ...moveLines(input),
      '',
      ...recordLines(input.behavior),
      ...(input.stakes.length > 0
        ? input.stakes.map((stake) => `Position: ${stakeSentence(stake, input.move)}`)
        : ['Position: none on record.']),
      ...input.habits.map((habit) => `Habit: ${habitEvidence(habit)}`),
      ...input.recalled.map(
        (memory) => `Earlier coaching: ${quotedWithin(fullText(memory), MEMORY_TOKENS)}`,
      ),
    ].join('\n'),
  }),
};
