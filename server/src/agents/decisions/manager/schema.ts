import { z } from 'zod';
import { ACTIONS, COMPARISONS, CONDITION_KINDS } from '../../../domain/decisions/decision.ts';
import { zeroToOne } from '../completed-report.ts';

// No field depends on another here, so any reply that follows the schema passes. Code mends the rest.
export const managerSchema = z.object({
  thesis: z.string().min(1),
  action: z.enum(ACTIONS),
  confidence: zeroToOne,
  size: zeroToOne.nullable(),
  conditions: z.array(
    z.object({
      text: z.string(),
      kind: z.enum(CONDITION_KINDS),
      comparison: z.enum(COMPARISONS).nullable(),
      level: z.number().nullable(),
      date: z.string().nullable(),
    }),
  ),
});

export type ManagerReply = z.infer<typeof managerSchema>;
