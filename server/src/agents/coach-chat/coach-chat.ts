import { checkPassages } from '../../domain/facts/check-passages.ts';
import type { Fact } from '../../domain/facts/fact.ts';
import type { Memory } from '../../domain/memories/memory.ts';
import type { StepContext } from '../../ports/run-recorder.ts';
import { askForReply } from '../chat/reply.ts';
import type { CoachConsultation } from './consultation.ts';
import { OWN_WORDS, type Note } from './note.ts';
import { coachChatPrompt } from './prompt.ts';
import { replyByRule } from './rule.ts';

const MAX_LINKED_TRADES = 20;

export interface CoachReply {
  text: string;
  /** All that it was given. */
  facts: Fact[];
  tradeIds: string[];
  /** Every memory that it was shown. */
  shown: Memory[];
}

/** The notes that a reply takes a figure from or names by symbol and date, then those asked for. */
function restingOn(text: string, notes: Note[], facts: Fact[], asked: Note[]): Note[] {
  const quoted = new Set(checkPassages({ text }, facts).map(({ fact }) => fact));
  const isNamed = ({ trade }: Note) =>
    trade && text.includes(trade.day) && text.includes(trade.security);
  return [
    ...notes.filter((note) => isNamed(note) || note.facts.some((fact) => quoted.has(fact))),
    ...notes.filter((note) => asked.includes(note)),
  ];
}

export async function askCoach(
  consultation: CoachConsultation,
  context: StepContext,
): Promise<CoachReply> {
  const [byModel, byRule] = [coachChatPrompt(consultation), replyByRule(consultation)];
  const text = await askForReply(
    { name: 'coach_chat', role: 'coach', prompt: () => byModel.prompt, rule: () => byRule.reply },
    context,
  );
  const { notes, memories } = context.model ? byModel : byRule;
  // A rule only quotes the trader. A model could pass their figure off as a fact.
  const facts = notes
    .flatMap((note) => note.facts)
    .filter(({ source }) => !context.model || source !== OWN_WORDS);
  const grounds = context.model
    ? restingOn(text, notes, facts, consultation.briefing.asked.flat())
    : notes;
  // A trade that is spelt out comes before the many behind a habit.
  const spelt = grounds.toSorted((a, b) => Number(Boolean(b.trade)) - Number(Boolean(a.trade)));
  return {
    text,
    facts: facts.map((fact, place) => ({ ...fact, key: `record.${place}` })),
    tradeIds: [...new Set(spelt.flatMap(({ tradeIds }) => tradeIds))].slice(0, MAX_LINKED_TRADES),
    shown: memories,
  };
}
