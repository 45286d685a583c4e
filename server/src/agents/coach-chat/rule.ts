import type { Memory } from '../../domain/memories/memory.ts';
import { dayOf } from '../../domain/time/day.ts';
import { emptyRecordNote } from './briefing.ts';
import type { CoachConsultation, Used } from './consultation.ts';
import { noteWriter, OWN_WORDS, plainNote, type Note } from './note.ts';

const CANNOT_ANSWER = plainNote(
  'I cannot answer that from your record. With no model set, I can tell you your costliest habit, each habit, your win rate and results, your best and worst trades, how a symbol or a period went, your best hours and days, your holding times, your positions, and what I remember.',
);
const NO_FORECAST = plainNote(
  'I cannot say where a price is going, or what to buy or sell: I know only your record.',
);
const PARTLY_ANSWERED = plainNote(
  'I can match only part of that question, so this may not answer it.',
);
const NOTED = plainNote('I will remember that. You can delete it on the Memory page.');
const NOTHING_REMEMBERED = plainNote('I remember nothing about that.');

const QUOTED_MEMORIES = 4;
const MEMORY_TOKENS = 250;

function memoryNote({ kind, text, at }: Memory, timeZone: string): Note {
  const write = noteWriter(at);
  const what = kind === 'CHAT' ? 'you said' : 'I noted';
  const words = write.quote('A memory', text, OWN_WORDS, MEMORY_TOKENS);
  return write.done(`On ${dayOf(at, timeZone)} ${what}: ${words}`);
}

/** Unless memory is the subject, an earlier question is no answer to this one. */
function quotable({ question, recalled, briefing }: CoachConsultation): Memory[] {
  if (question.tells) return [];
  if (question.topics.includes('MEMORIES')) return recalled.slice(0, QUOTED_MEMORIES);
  if (briefing.asked.length > 0 && question.understood) return [];
  const told = recalled.filter(({ kind, text }) => kind === 'CHAT' && !text.endsWith('?'));
  return told.filter(({ text }) => text !== question.text).slice(0, 1);
}

function answerTo({ question, briefing }: CoachConsultation, remembered: Note[]): Note[][] {
  const { tells, wantsForecast, understood, topics, securities, unknownSymbols } = question;
  const { asked } = briefing;
  if (tells && !(understood && asked.length > 0)) return [[NOTED], ...asked];
  if (topics.includes('MEMORIES'))
    return [remembered.length > 0 ? remembered : [NOTHING_REMEMBERED], ...asked];
  if (wantsForecast) return [[NO_FORECAST], ...asked, remembered];
  const empty = emptyRecordNote(briefing);
  const onlyDated = topics.length + securities.length + unknownSymbols.length === 0;
  if (asked.length === 0 || (onlyDated && !understood))
    return [[CANNOT_ANSWER], empty ? [empty] : [], remembered];
  return [understood || empty ? [] : [PARTLY_ANSWERED], ...asked, remembered];
}

/** Trades make a list under their heading, and all else a paragraph. */
const lineOf = ({ text, trade }: Note) => (trade ? `\n• ${text}` : `\n\n${text}`);

/** The notes that the question asks for, as they stand. */
export function replyByRule(consultation: CoachConsultation): Used & { reply: string } {
  const memories = quotable(consultation);
  const remembered = memories.map((memory) => memoryNote(memory, consultation.timeZone));
  const groups = answerTo(consultation, remembered).filter((group) => group.length > 0);
  const reply = groups.map((group) => group.map(lineOf).join('').trim()).join('\n\n');
  return { reply, notes: groups.flat(), memories };
}
