import { CONTEXT_TOKENS, type Prompt } from '../../ports/language-model.ts';
import { shortened } from '../vendor/safe-text.ts';
import type { Concession } from './concessions.ts';

/** Enough for the longest agent's answer, with no thinking. */
export const MIN_REPLY_TOKENS = 700;
/** What a chat template adds around two messages. */
const TEMPLATE_TOKENS = 20;
/** English takes about four; figures and JSON take fewer, and a Chinese character takes three. */
const BYTES_PER_TOKEN = 3;
const MAX_PROBLEM_CHARACTERS = 400;

/** OpenAI refuses `json_object` unless a message has the word JSON. */
const JSON_RULE = 'Reply with one JSON object and nothing else.';

export interface Repair {
  problem: string;
  /** The faulty object, where there was one. */
  json: string | null;
  remedy: Concession | null;
}

export interface Messages {
  messages: { role: 'system' | 'user'; content: string }[];
  /** What the prompt leaves of the context. */
  roomTokens: number;
}

/** Always two messages, as some chat templates refuse two turns in a row from the user. */
export function buildMessages(
  prompt: Prompt,
  schemaText: string | null,
  repair: Repair | null,
): Messages {
  const schemaRule = schemaText ? ` It must follow this JSON Schema:\n${schemaText}` : '';
  const system = `${prompt.system}\n\n${JSON_RULE}${schemaRule}`;
  const roomAfter = (user: string) =>
    CONTEXT_TOKENS -
    TEMPLATE_TOKENS -
    Math.ceil(Buffer.byteLength(system + user) / BYTES_PER_TOKEN);

  let user = prompt.user;
  if (repair) {
    const problem = shortened(repair.problem, MAX_PROBLEM_CHARACTERS);
    user += `\n\nYour last reply could not be used: ${problem}. Answer again, briefly, in JSON.`;
    // The facts are never cut to make room, so the faulty reply is shown only where it fits.
    const withReply = `${user}\nYour last reply was:\n${repair.json}`;
    if (repair.json && roomAfter(withReply) >= MIN_REPLY_TOKENS) user = withReply;
  }
  return {
    messages: [
      { role: 'system', content: system },
      { role: 'user', content: user },
    ],
    roomTokens: roomAfter(user),
  };
}
