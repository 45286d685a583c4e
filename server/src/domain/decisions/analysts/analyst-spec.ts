import type { Fact, FactTopic } from '../../facts/fact.ts';
import type { Depth } from '../depths.ts';
import type { Opinion, Stance } from '../report.ts';
import type { Signal } from '../signals.ts';

/** What sets one analyst apart from the others. */
export interface AnalystSpec {
  /** The facts that it reads. They are fetched only at a depth where some analyst reads them. */
  topic: Extract<
    FactTopic,
    'MARKET' | 'TECHNICAL' | 'FUNDAMENTAL' | 'NEWS' | 'SENTIMENT' | 'FORECAST'
  >;
  /** Whether it also sees the close, the recent changes and the next earnings date. */
  seesPrice: boolean;
  /** It takes part at this depth, and at every deeper one. */
  fromDepth: Depth;
  /** For RULES: what its report counts for beside the others. */
  weight: number;
  /** For estimates: the length of its prompt and schema on a well-covered stock. */
  promptCharacters: number;
  /** How a chat's question names it, as a global pattern. Default: its name, then "analyst" or "report". */
  askedAs?: RegExp;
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

const THIN_CONFIDENCE = 0.1;

/** No view, where there is too little to form one from. */
export function thinOpinion(summary: string): Opinion {
  return { summary, points: [], stance: 'NEUTRAL', confidence: THIN_CONFIDENCE };
}
