import type { CoachQuestion } from '../../domain/chat/coach-question.ts';
import type { Memory } from '../../domain/memories/memory.ts';
import type { Instant } from '../../domain/time/instant.ts';
import type { Briefing } from './briefing.ts';
import type { Note } from './note.ts';

/** All that the coach knows when asked. */
export interface CoachConsultation {
  question: CoachQuestion;
  briefing: Briefing;
  /** The best match first. */
  recalled: readonly Memory[];
  /** The chat's latest exchanges, as they are remembered; newest first. */
  exchanges: readonly Memory[];
  timeZone: string;
  now: Instant;
}

/** What an engine used of it. */
export interface Used {
  notes: Note[];
  memories: Memory[];
}
