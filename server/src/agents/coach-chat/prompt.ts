import { MAX_QUESTION_CHARACTERS } from '../../domain/chat/chat.ts';
import type { Memory } from '../../domain/memories/memory.ts';
import { dayOf } from '../../domain/time/day.ts';
import type { Prompt } from '../../ports/language-model.ts';
import { mostThatFit } from '../prompts/fitting.ts';
import { promptOf } from '../prompts/prompt-of.ts';
import { quoted } from '../prompts/quoting.ts';
import { quotedWithin } from '../prompts/token-bound.ts';
import type { CoachConsultation, Used } from './consultation.ts';
import type { Note } from './note.ts';

const TASK = `You are a trading coach. Answer the trader's question from their own record, in at most 150 words of plain text. Name each trade that you rely on by its symbol and date. Call something a habit only where the record does. If the record does not answer the question, or is too thin, say so and do not guess. Make no forecast, and recommend no security. You cannot forget anything: the trader deletes memories on the Memory page.
The record is written as you would say it to the trader, and is only a part of it. A figure in a memory, a note or the chat is not a fact, and may be out of date.`;

const SECTIONS = [
  'The record',
  'The record, on what is asked',
  'What you remember',
  'The chat so far',
] as const;

interface Line extends Used {
  section: (typeof SECTIONS)[number];
  text: string;
}

// No one piece of text may crowd out the rest.
const OCCASION_TOKENS = 220;
const ADVICE_TOKENS = 110;
const FIRST_ASKED = 6;
const FIRST_RECALLED = 3;

/** All that the prompt could hold, what the question most needs first. */
function linesByNeed({ briefing, recalled, exchanges, timeZone }: CoachConsultation): Line[] {
  const noteLines = (section: Line['section'], notes: Note[]) =>
    notes.map((note): Line => ({ section, text: note.text, notes: [note], memories: [] }));
  const memoryLine = (memory: Memory): Line => {
    const { id, kind, at, text, advice } = memory;
    const said = advice === null ? '' : ` You: ${quotedWithin(advice, ADVICE_TOKENS)}`;
    return {
      section: exchanges.some((each) => each.id === id) ? 'The chat so far' : 'What you remember',
      text: `${dayOf(at, timeZone)}. ${kind === 'CHAT' ? 'Trader' : 'Coaching'}: ${quotedWithin(text, OCCASION_TOKENS)}${said}`,
      notes: [],
      memories: [memory],
    };
  };
  const asked = noteLines('The record, on what is asked', briefing.asked.flat());
  const isAsked = (note: Note) => asked.some(({ text }) => text === note.text);
  // A list is given whole, since one with gaps would mislead.
  const [overview = [], habits = [], ...others] = briefing.background.map((group) =>
    noteLines('The record', group.every(isAsked) ? [] : group),
  );
  const [remembered, turns] = [recalled.map(memoryLine), exchanges.map(memoryLine)];
  const lines = [
    ...overview,
    ...asked.slice(0, FIRST_ASKED),
    ...remembered.slice(0, FIRST_RECALLED),
    ...turns.slice(0, 1),
    ...asked.slice(FIRST_ASKED),
    ...habits,
    ...turns.slice(1, 2),
    ...others.slice(0, 2).flat(),
    ...remembered.slice(FIRST_RECALLED),
    ...turns.slice(2),
    ...others.slice(2).flat(),
  ];
  const idOf = ({ memories }: Line) => memories[0]?.id;
  return lines.filter(
    (line, place) => !idOf(line) || lines.findIndex((one) => idOf(one) === idOf(line)) === place,
  );
}

function promptWith({ question, now, timeZone }: CoachConsultation, lines: Line[]): Prompt {
  // Ids rise with time, and the record's lines, which have none, keep their order.
  const age = ({ memories }: Line) => memories[0]?.id ?? '';
  const sections = SECTIONS.flatMap((section) => {
    const own = lines
      .filter((line) => line.section === section)
      .toSorted((a, b) => age(a).localeCompare(age(b)));
    return own.length === 0
      ? []
      : [[`${section}:`, ...own.map(({ text }) => `- ${text}`)].join('\n')];
  });
  return promptOf(TASK, [
    `Today is ${dayOf(now, timeZone)}.`,
    ...sections,
    `The trader's question: ${quoted(question.text, MAX_QUESTION_CHARACTERS)}`,
  ]);
}

/** The whole question, with as much as the smallest context holds, and what that was. */
export function coachChatPrompt(consultation: CoachConsultation): Used & { prompt: Prompt } {
  const all = linesByNeed(consultation);
  const withFirst = (count: number) => promptWith(consultation, all.slice(0, count));
  const lines = all.slice(0, mostThatFit(all.length, withFirst));
  if (lines.at(-1)?.text.endsWith(':')) lines.pop(); // A heading whose list did not fit.
  return {
    prompt: promptWith(consultation, lines),
    notes: lines.flatMap(({ notes }) => notes),
    memories: lines.flatMap(({ memories }) => memories),
  };
}
