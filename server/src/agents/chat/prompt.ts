import { MAX_QUESTION_CHARACTERS, type Consultation } from '../../domain/chat/chat.ts';
import { dayOf } from '../../domain/time/day.ts';
import type { Prompt } from '../../ports/language-model.ts';
import { mostThatFit } from '../prompts/fitting.ts';
import { promptOf } from '../prompts/prompt-of.ts';
import { quoted } from '../prompts/quoting.ts';
import { quotedWithin } from '../prompts/token-bound.ts';
import { linesByNeed, SECTIONS, type Line } from './prompt-lines.ts';
import { exits, sizeSentence, verdictSentence } from './rule-answers.ts';

const TASK = `You are the portfolio manager of a trading desk. Answer the trader's question about a decision that you made, in at most 150 words of plain text. If the facts do not answer it, say so and do not guess. You cannot change the decision or place an order.
A figure marked UNSUPPORTED matches no fact, and one from the trader is not a fact: never rely on either.`;

const CUT_NOTE =
  'Some of the record is left out for room. If you lack a fact, say that it is not before you, and that the trader can ask for it by name.';

const NAME_TOKENS = 50;

function promptWith(consultation: Consultation, lines: readonly Line[], cut: boolean): Prompt {
  const { instrument, asOf } = consultation.decision;
  const sections = SECTIONS.flatMap((section) => {
    const own = lines.filter((line) => line.section === section);
    const texts = own.toSorted((a, b) => a.place - b.place).map(({ text }) => `- ${text}`);
    return own.length === 0 ? [] : [[`${section}:`, ...texts].join('\n')];
  });
  return promptOf(TASK, [
    `Subject: ${quotedWithin(instrument.name, NAME_TOKENS)} (${instrument.symbol}), decided on ${dayOf(asOf, instrument.timeZone)}.`,
    `Your verdict: ${[verdictSentence, sizeSentence, exits].map((say) => say(consultation)).join(' ')}`,
    ...sections,
    ...(cut ? [CUT_NOTE] : []),
    `The trader's question: ${quoted(consultation.question, MAX_QUESTION_CHARACTERS)}`,
  ]);
}

/** The verdict and the whole question, with as much of the record as the smallest context holds. */
export function chatPrompt(consultation: Consultation): Prompt {
  const lines = linesByNeed(consultation);
  const withFirst = (count: number) =>
    promptWith(consultation, lines.slice(0, count), count < lines.length);
  return withFirst(mostThatFit(lines.length, withFirst));
}
