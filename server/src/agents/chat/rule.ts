import type { Consultation } from '../../domain/chat/chat.ts';
import { namedFacts } from '../../domain/chat/named-facts.ts';
import { wordsIn } from '../../domain/chat/question-words.ts';
import { factLine, TOPICS, WHY } from './rule-answers.ts';

const CANNOT_ANSWER =
  "I cannot answer that from this decision's facts. With no model set, I can give the reasons for the call, its risks, what would change it, its size, stop and target, any agent's report, your holdings, or a fact that you name, such as the RSI.";
const PARTLY_ANSWERED =
  'I can match only part of that question, so this may not answer it. It is the nearest that the run recorded.';

/** A week's headlines fit. */
const MAX_NAMED_FACTS = 8;

/** These sit around a topic's name without asking for anything more. */
const FRAMING = wordsIn('analyst report case argument argue view not small large far take');

/** Matches the question's words to topics and to facts' labels, and says when some are left over. */
export function replyByRule(consultation: Consultation): string {
  const { question, facts, decision } = consultation;
  const answers: string[] = [];
  let rest = question.toLowerCase();
  for (const topic of TOPICS) {
    if (rest.search(topic.asks) >= 0) answers.push(topic.answer(consultation));
    rest = rest.replaceAll(topic.asks, ' ');
  }
  const subject = wordsIn(`${decision.instrument.symbol} ${decision.instrument.name}`);
  const words = wordsIn(rest.replaceAll(WHY.asks, ' ')).filter((word) => !subject.includes(word));
  const named = namedFacts(words, facts).slice(0, MAX_NAMED_FACTS);
  if (named.length > 0) answers.push(named.map(factLine).join('\n'));
  if (answers.length === 0 && rest.search(WHY.asks) >= 0) answers.push(WHY.answer(consultation));
  if (answers.length === 0) return CANNOT_ANSWER;

  const understood = [...FRAMING, ...named.flatMap(({ label }) => wordsIn(label))];
  const whole = words.every((word) => understood.includes(word));
  return [...(whole ? [] : [PARTLY_ANSWERED]), ...answers].join('\n\n');
}
