import type { Instant } from '../time/instant.ts';

/** A PROPOSAL is derived from an agent's typed fields when prose is read, and is never stored. */
export const FACT_TOPICS = [
  'PRICE',
  'MARKET',
  'TECHNICAL',
  'FUNDAMENTAL',
  'NEWS',
  'SENTIMENT',
  'FORECAST',
  'ACCOUNT',
  'MOVE',
  'TRADER',
  'LESSON',
  'PROPOSAL',
] as const;
export type FactTopic = (typeof FACT_TOPICS)[number];

/**
 * MONEY has a currency. CHANGE (a signed move) and FRACTION (a level, such as a margin) are
 * fractions, shown in per cent. TEXT has no value.
 */
export const FACT_UNITS = ['MONEY', 'CHANGE', 'FRACTION', 'NUMBER', 'TEXT'] as const;
export type FactUnit = (typeof FACT_UNITS)[number];

/** One thing that an agent was told, with its source and time. */
export interface Fact {
  /** Stable, and unique among one decision's facts, such as `rsi14`. */
  key: string;
  topic: FactTopic;
  label: string;
  unit: FactUnit;
  /** Null for TEXT, and where the figure is unknown. */
  value: number | null;
  currency: string | null;
  /** The words of a TEXT fact, or the reason why a figure is unknown. */
  text: string | null;
  url: string | null;
  source: string;
  /** The time that the fact speaks of, such as a bar's close. */
  asOf: Instant;
  /** Older than it should be: an old last bar, or a cached value from a source that failed. */
  stale: boolean;
}
