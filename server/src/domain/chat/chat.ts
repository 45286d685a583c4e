import type { Decision } from '../decisions/decision.ts';
import type { AgentReport } from '../decisions/report.ts';
import type { Fact } from '../facts/fact.ts';
import { InvalidInputError, RefusedError } from '../failures/refusals.ts';
import { storedText } from '../text/outside-text.ts';

export type ChatAuthor = 'TRADER' | 'MANAGER' | 'COACH';

export interface ChatTurn {
  author: ChatAuthor;
  text: string;
}

export type ChatReport = Omit<AgentReport, 'agent'> & { agent: string };

/** All that the manager knows when asked about a decision. */
export interface Consultation {
  decision: Decision;
  facts: readonly Fact[];
  reports: readonly ChatReport[];
  /** The latest messages before the question, oldest first. */
  turns: readonly ChatTurn[];
  question: string;
}

/** A paragraph. In any script, it leaves a small context room for the decision. */
export const MAX_QUESTION_CHARACTERS = 500;

/** Fifty questions with their replies, which is one page of the API. */
export const MAX_THREAD_MESSAGES = 100;

/** The question as it is stored. Throws `InvalidInputError`. */
export function checkedQuestion(text: string): string {
  const question = storedText(text.replaceAll(/[^\P{Cc}\n\t]/gu, ''), MAX_QUESTION_CHARACTERS);
  if (question === '') throw new InvalidInputError('The question is empty.');
  if (Array.from(question).length > MAX_QUESTION_CHARACTERS)
    throw new InvalidInputError(
      `A question can have at most ${MAX_QUESTION_CHARACTERS} characters.`,
    );
  return question;
}

export function checkRoomInThread(messageCount: number): void {
  if (messageCount >= MAX_THREAD_MESSAGES)
    throw new RefusedError(
      `This chat is full, at ${MAX_THREAD_MESSAGES / 2} questions. Run the analysis again to start another.`,
    );
}
