import { z } from 'zod';
import type { AnalystSpec } from '../../../domain/decisions/analysts/analyst-spec.ts';
import type { Analyst } from '../../../domain/decisions/analysts/analyst-table.ts';
import { STANCES, type Opinion } from '../../../domain/decisions/report.ts';
import { weighSignals } from '../../../domain/decisions/signals.ts';
import type { Fact } from '../../../domain/facts/fact.ts';
import type { Agent } from '../../agent.ts';
import { promptOf } from '../../prompts/prompt-of.ts';
import { zeroToOne } from '../completed-report.ts';
import { factsSection } from '../prompts/sections.ts';

export interface AnalystInput {
  /** The prompt's opening: whom or what the facts are about. */
  subject: string;
  facts: readonly Fact[];
  priceFacts: readonly Fact[];
}

// The prose comes first, so that it streams at once and the stance follows from it.
const opinionSchema = z.object({
  summary: z.string(),
  points: z.array(z.string()),
  stance: z.enum(STANCES),
  confidence: zeroToOne,
});

const REPLY_FORM =
  'Give a summary of at most 60 words, up to 3 short points with their figures, your stance for the horizon, and your confidence in it from 0 to 1. Lower it for stale or unknown facts.';

export function analystAgent(name: Analyst, spec: AnalystSpec): Agent<AnalystInput, Opinion> {
  return {
    name,
    role: 'analyst',
    schema: opinionSchema,
    proseFields: ['summary'],
    prompt: ({ subject, facts, priceFacts }) =>
      promptOf(`You are the ${name} analyst of a trading desk. ${spec.task}\n${REPLY_FORM}`, [
        subject,
        factsSection(spec.seesPrice ? [...priceFacts, ...facts] : facts),
      ]),
    rule({ facts }) {
      const stale = facts.some((fact) => fact.stale);
      const { stance, confidence, ranked } = weighSignals(spec.signals(facts), stale);
      const [lead, ...rest] = ranked.map((signal) => signal.text);
      const sentences = [
        spec.openings[stance],
        lead ?? 'None of the figures that this rule reads is known.',
        spec.caveat?.(facts),
        stale && 'Stale facts halve the confidence.',
      ];
      return { summary: sentences.filter(Boolean).join(' '), points: rest, stance, confidence };
    },
  };
}
