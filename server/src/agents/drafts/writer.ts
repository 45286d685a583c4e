import { z } from 'zod';
import type { Agent } from '../agent.ts';
import type { WriterInput, WriterOutput } from './writer-input.ts';
import { factLines, SHAPES, writerRules } from './writer-prompt.ts';
import { writeByRule } from './writer-rule.ts';

export const writer: Agent<WriterInput, WriterOutput> = {
  name: 'writer',
  role: 'writer',
  schema: z.object({ xPost: z.string().min(1), linkedInPost: z.string().min(1) }),
  proseFields: ['xPost', 'linkedInPost'],
  rule: writeByRule,
  prompt: (input) => ({
    system: writerRules(input, [`"xPost": ${SHAPES.X}`, `"linkedInPost": ${SHAPES.LINKEDIN}`]),
    user: factLines(input).join('\n'),
  }),
};
