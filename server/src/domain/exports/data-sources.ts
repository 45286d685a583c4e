import type { Fact, FactTopic } from '../facts/fact.ts';
import type { Instant } from '../time/instant.ts';

export interface DataSource {
  source: string;
  topic: FactTopic;
  /** The time of the newest fact that it supplied. */
  asOf: Instant;
  /** Some of what it supplied was stale. */
  stale: boolean;
}

/** Who supplied each kind of data and how fresh it was, in the order of the facts. */
export function dataSources(
  facts: readonly Pick<Fact, 'topic' | 'source' | 'asOf' | 'stale' | 'value' | 'unit'>[],
): DataSource[] {
  const kinds = new Map<string, DataSource>();
  for (const { topic, source, asOf, stale, value, unit } of facts) {
    // A figure that is unknown was supplied by no one.
    if (value === null && unit !== 'TEXT') continue;
    const seen = kinds.get(`${topic} ${source}`);
    kinds.set(`${topic} ${source}`, {
      source,
      topic,
      asOf: Math.max(asOf, seen?.asOf ?? asOf),
      stale: stale || seen?.stale === true,
    });
  }
  return [...kinds.values()];
}
