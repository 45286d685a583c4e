import { storedText } from '../text/outside-text.ts';
import type { Instant } from '../time/instant.ts';

/** Escaped, and with a link, it stays within Discord's 2,000 characters. */
const MAX_TEXT_LENGTH = 600;

/** What there is to say of an event. */
export interface Report {
  /** Plain words. Each chat tool's adapter escapes them whole. */
  sentence: string;
  /** The page of the app that shows it. */
  path: string;
  /** For programs. Ids are global, and money is a decimal in a string. */
  subject: Record<string, unknown> | null;
  /** Not worth a message in a chat. */
  quiet?: boolean;
  /** For events of several subjects that a chat should hear of once, or of one that it should hear of each time. */
  thread?: string;
  simulated?: boolean;
  practice?: boolean;
}

export interface Occasion {
  type: string;
  at: Instant;
  /** These two are null for a message that is about the webhook itself. */
  cursor: string | null;
  topic: string | null;
  subjectId: string | null;
  symbols: readonly string[];
}

/** A delivery's content, from which every format is made. */
export interface Message {
  type: string;
  text: string;
  link: string | null;
  payload: string;
}

/** As the API spells it. */
export const globalId = (typename: string, id: string) => `${typename}_${id}`;

export function messageOf(occasion: Occasion, report: Report, publicUrl: string | null): Message {
  const { type, at, ...about } = occasion;
  const { sentence, path, subject, simulated = false, practice = false } = report;
  const labels = `${simulated ? '(Simulated) ' : ''}${practice ? '(Practice) ' : ''}`;
  // One line, with nothing that could hide or reverse a part of it.
  const line = sentence.replaceAll(/\p{Cf}/gu, '').replaceAll(/[\s\p{Cc}]+/gu, ' ');
  const text = storedText(labels + line, MAX_TEXT_LENGTH);
  const link = publicUrl === null ? null : new URL(path, publicUrl).href;
  const data = { ...about, simulated, practice, text, link, subject };
  const payload = JSON.stringify({ type, timestamp: new Date(at).toISOString(), data });
  return { type, text, link, payload };
}
