import type { Fact, FactTopic } from '../facts/fact.ts';
import { isUndatedFact } from '../facts/sentiment-facts.ts';
import { groupsOf } from '../lists/groups.ts';
import type { Instant } from '../time/instant.ts';

export interface DataSource {
  source: string;
  topic: FactTopic;
  /** The time of its newest figure or, where it supplied only text, of its newest text. */
  asOf: Instant;
  /** Some of what it supplied was stale. */
  stale: boolean;
  /** Its posts have no time of their own, so `asOf` is that of the search. */
  undated?: true;
}

/** Who supplied each kind of data and how fresh it was, in the order of the facts. */
export function dataSources(
  facts: readonly Pick<Fact, 'key' | 'topic' | 'source' | 'asOf' | 'stale' | 'value' | 'unit'>[],
): DataSource[] {
  // A figure that is unknown was supplied by no one.
  const supplied = facts.filter(({ value, unit }) => value !== null || unit === 'TEXT');
  const kinds = groupsOf(supplied, ({ topic, source }) => `${topic} ${source}`);
  return [...kinds.values()].map((all) => {
    const [{ source, topic }] = all;
    // A note such as the next earnings date is dated now, and would make old prices look new.
    const figures = all.filter(({ unit }) => unit !== 'TEXT');
    const times = (figures.length > 0 ? figures : all).map(({ asOf }) => asOf);
    return {
      source,
      topic,
      asOf: Math.max(...times),
      stale: all.some(({ stale }) => stale),
      ...(all.some(isUndatedFact) && { undated: true }),
    };
  });
}
