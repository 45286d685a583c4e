import { z } from 'zod';
import type { Analyst } from '../../../domain/decisions/depths.ts';
import { STANCES, type Stance } from '../../../domain/decisions/report.ts';
import { weighSignals, type Signal } from '../../../domain/decisions/signals.ts';
import type { Fact, FactTopic } from '../../../domain/facts/fact.ts';
import type { Agent } from '../../agent.ts';
import { zeroToOne, type Opinion } from '../completed-report.ts';
import { factsSection, promptOf } from '../prompts/sections.ts';

/** What sets one analyst apart from the others. */
export interface AnalystSpec {
  topic: FactTopic;
  /** Whether it also sees the close, the recent changes and the next earnings date. */
  seesPrice: boolean;
  /** For a model: what to look for. */
  task: string;
  /** For RULES: what the facts of its topic say, and the opening words for each outcome. */
  signals(facts: readonly Fact[]): Signal[];
  openings: Record<Stance, string>;
  /** For RULES: a sentence that every summary ends with. */
  caveat?(facts: readonly Fact[]): string;
  /** An answer that code gives under both engines, where the facts are too thin to be read. */
  settledByCode?(facts: readonly Fact[]): Opinion | null;
}

export interface AnalystInput {
  /** The prompt's opening: whom or what the facts are about. */
  subject: string;
  facts: readonly Fact[];
  priceFacts: readonly Fact[];
}

const THIN_CONFIDENCE = 0.1;

/** No view, where there is too little to form one from. */
export function thinOpinion(summary: string): Opinion {
  return { summary, points: [], stance: 'NEUTRAL', confidence: THIN_CONFIDENCE };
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
