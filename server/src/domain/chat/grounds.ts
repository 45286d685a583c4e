import { z } from 'zod';
import { FACT_TOPICS, FACT_UNITS, type Fact } from '../facts/fact.ts';

/** What a reply of the coach rests on. It is kept with the reply, since the record changes. */
export interface Grounds {
  facts: Fact[];
  tradeIds: string[];
  memoryIds: string[];
  memoryProblem: string | null;
}

const fact = z.object({
  key: z.string(),
  topic: z.enum(FACT_TOPICS),
  label: z.string(),
  unit: z.enum(FACT_UNITS),
  value: z.number().nullable(),
  currency: z.string().nullable(),
  text: z.string().nullable(),
  url: z.string().nullable(),
  source: z.string(),
  asOf: z.number(),
  stale: z.boolean(),
});

const stored = z.object({
  facts: z.array(fact).default([]),
  tradeIds: z.array(z.string()).default([]),
  memoryIds: z.array(z.string()).default([]),
  memoryProblem: z.string().nullable().default(null),
}) satisfies z.ZodType<Grounds>;

/** To and from JSON. A message that has none gives empty ones. */
export const groundsFrom = (json: unknown) => stored.parse(json ?? {});
