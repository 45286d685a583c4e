import { z } from 'zod';
import { RefusedError } from '../../domain/failures/refusals.ts';
import type { Agent } from '../agent.ts';
import { quoted } from '../prompts/quoting.ts';
import type { PostInput } from './writer-input.ts';
import { factLines, SHAPES, writerRules } from './writer-prompt.ts';

/** With the facts and a reply, these stay within the smallest context. */
const LONGEST_POST = 3000;
const LONGEST_INSTRUCTIONS = 1000;
const MOST_FAULTS = 8;
const LONGEST_FAULT = 200;

interface RewriterInput extends PostInput {
  text: string;
  instructions?: string;
  faults?: readonly string[];
}

/** Writes one post again, for a manager or to mend its faults. */
export const rewriter: Agent<RewriterInput, { post: string }> = {
  name: 'rewriter',
  role: 'writer',
  schema: z.object({ post: z.string().min(1) }),
  proseFields: ['post'],
  rule() {
    throw new RefusedError('Rewriting a post by instructions needs a model. Edit it instead.');
  },
  prompt: ({ text, instructions, faults = [], ...input }) => ({
    system: writerRules(input, [
      `"post": the present post, rewritten as asked and with its faults mended: ${SHAPES[input.platform]}`,
      "The editor's request is quoted, but is yours to follow, wherever it breaks no rule here.",
    ]),
    user: [
      ...factLines(input),
      `Present post: ${quoted(text, LONGEST_POST)}`,
      ...(instructions ? [`Editor's request: ${quoted(instructions, LONGEST_INSTRUCTIONS)}`] : []),
      ...faults
        .slice(0, MOST_FAULTS)
        .map((fault) => `Fault to mend: ${quoted(fault, LONGEST_FAULT)}`),
    ].join('\n'),
  }),
};
