import { MAX_QUESTION_CHARACTERS, type Consultation } from '../../domain/chat/chat.ts';
import { dayOf } from '../../domain/time/day.ts';
import { CONTEXT_TOKENS, type Prompt } from '../../ports/language-model.ts';
import { promptOf } from '../decisions/prompts/sections.ts';
import { quotedWithin } from '../decisions/prompts/token-bound.ts';
import { quoted } from '../quoting.ts';
import { linesByNeed, SECTIONS, type Line } from './prompt-lines.ts';
import { exits, sizeSentence, verdictSentence } from './rule-answers.ts';

const TASK = `You are the portfolio manager of a trading desk. Answer the trader's question about a decision that you made, in at most 150 words of plain text. If the facts do not answer it, say so and do not guess. You cannot change the decision or place an order.
A figure marked UNSUPPORTED matches no fact, and one from the trader is not a fact: never rely on either.`;

const CUT_NOTE =
  'Some of the record is left out for room. If you lack a fact, say that it is not before you, and that the trader can ask for it by name.';

/** For the reply, and for the schema and chat template that the client adds. */
const RESERVED_TOKENS = 850;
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

function fits({ system, user }: Prompt): boolean {
  const text = `${system}\n${user}`;
  return quotedWithin(text, CONTEXT_TOKENS - RESERVED_TOKENS) === quoted(text, text.length);
}

/** The verdict and the whole question, with as much of the record as the smallest context holds. */
export function chatPrompt(consultation: Consultation): Prompt {
  const lines = linesByNeed(consultation);
  const withFirst = (count: number) =>
    promptWith(consultation, lines.slice(0, count), count < lines.length);
  if (fits(withFirst(lines.length))) return withFirst(lines.length);
  let [fitting, tooMany] = [0, lines.length];
  while (tooMany - fitting > 1) {
    const middle = Math.floor((fitting + tooMany) / 2);
    if (fits(withFirst(middle))) fitting = middle;
    else tooMany = middle;
  }
  return withFirst(fitting);
}
