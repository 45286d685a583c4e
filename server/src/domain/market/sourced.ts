import type { Instant } from '../time/instant.ts';

/** A value with where and when it came from. */
export interface Sourced<Value> {
  value: Value;
  /** A name for people: "Yahoo Finance", "Market data folder" or "Demo market". */
  source: string;
  /** When the source gave it, in real time. It differs between runs, so no prompt holds it. */
  fetchedAt: Instant;
  /** True when the source failed and this is the last value that it gave. */
  fallback: boolean;
  /** For news: a sentence for each other source that was asked and failed. */
  failures?: string[];
}
