import { isStatement } from '../../domain/chat/coach-question.ts';
import type { Memory } from '../../domain/memories/memory.ts';
import { dayOf } from '../../domain/time/day.ts';
import { emptyRecordNote } from './briefing.ts';
import type { CoachConsultation, Used } from './consultation.ts';
import { noteWriter, OWN_WORDS, plainNote, type Note } from './note.ts';

const CANNOT_ANSWER = plainNote(
  'I cannot answer that from your record. With no model set, I can tell you your costliest habit, each habit, your win rate and results, your best and worst trades, how a symbol or a period went, your best hours, days and months, your fees, sizes and streaks, how often you trade, your holding times, your positions, and what I remember.',
);
const NO_FORECAST = plainNote(
  'I cannot say where a price is going, or what to buy or sell: I know only your record.',
);
const PARTLY_ANSWERED = plainNote(
  'I can match only part of that question, so this may not answer it.',
);
const NOTED = plainNote('I will remember that. You can delete it on the Memory page.');
const CANNOT_FORGET = plainNote(
  'I cannot delete a memory from here. Delete it on the Memory page, where this message now is too.',
);
const ONLY_REMEMBERED = plainNote('Your record does not answer that, but this may:');
const NOTHING_REMEMBERED = plainNote('I remember nothing about that.');

const QUOTED_MEMORIES = 4;
const MEMORY_TOKENS = 250;

function memoryNote({ kind, text, at }: Memory, timeZone: string): Note {
  const write = noteWriter(at);
  const what = kind === 'CHAT' ? 'you said' : 'I noted';
  const words = write.quote('A memory', text, OWN_WORDS, MEMORY_TOKENS);
  return write.done(`On ${dayOf(at, timeZone)} ${what}: ${words}`);
}

/** An earlier question is no answer to this one, unless memory is the subject and has no more. */
function quotable({ question, recalled, briefing }: CoachConsultation): Memory[] {
  if (question.tells || question.wantsForgetting) return [];
  const said = recalled.filter(({ kind, text }) => kind !== 'CHAT' || isStatement(text));
  if (question.topics.includes('MEMORIES'))
    return (said.length > 0 ? said : recalled).slice(0, QUOTED_MEMORIES);
  if (briefing.asked.length > 0 && question.understood) return [];
  return said.filter(({ kind, text }) => kind === 'CHAT' && text !== question.text).slice(0, 1);
}

function answerTo({ question, briefing }: CoachConsultation, remembered: Note[]): Note[][] {
  const { tells, wantsForecast, understood, topics, securities, unknownSymbols } = question;
  const { asked } = briefing;
  const onlyDated = topics.length + securities.length + unknownSymbols.length === 0;
  if (question.wantsForgetting) return [[CANNOT_FORGET]];
  if (tells && !(understood && asked.length > 0)) return [[NOTED], ...(onlyDated ? [] : asked)];
  if (topics.includes('MEMORIES'))
    return [remembered.length > 0 ? remembered : [NOTHING_REMEMBERED], ...asked];
  if (wantsForecast) return [[NO_FORECAST], ...asked, remembered];
  if (question.excludes) return [[CANNOT_ANSWER]];
  const empty = emptyRecordNote(briefing);
  if (asked.length === 0 || (onlyDated && !understood))
    return remembered.length > 0
      ? [[ONLY_REMEMBERED], remembered]
      : [[CANNOT_ANSWER], empty ? [empty] : []];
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
