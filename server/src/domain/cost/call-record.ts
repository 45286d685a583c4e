import type { Instant } from '../time/instant.ts';

/** Who gave an answer: a model, the shared cache, or the run that this one retries. */
export type ReplySource = 'MODEL' | 'CACHE' | 'EARLIER_RUN';

export interface CallUsage {
  node: string;
  symbol: string | null;
  agent: string;
  role: string;
  model: string;
  source: ReplySource;
  inputTokens: number | null;
  outputTokens: number | null;
  /** A decimal, in USD. Null when the price or the usage is unknown. */
  cost: string | null;
  priceBasis: string | null;
  /** What counts against budgets: the cost or, with no usage reported, an estimate. */
  charge: string;
}

export interface CallRecord extends CallUsage {
  promptHash: string;
  systemPrompt: string;
  userPrompt: string;
  reply: string;
  /** The validated reply as JSON; null when it was of no use. */
  output: string | null;
  createdAt: Instant;
}
