import { LRUCache } from 'lru-cache';
import type { Instant } from '../../domain/time/instant.ts';
import type { MarketCache } from '../../ports/market-cache.ts';
import type { Topic } from './topics.ts';

interface Answer<Value> {
  value: Value;
  fetchedAt: Instant;
}

export interface AnswerStore<Value> {
  /** The latest answer, of any age. */
  last(subject: string): Promise<(Answer<Value> & { fresh: boolean }) | null>;
  keep(subject: string, answer: Answer<Value>): Promise<void>;
}

/** For each topic. A long history takes about a megabyte. */
const MAX_ANSWERS_IN_MEMORY = 100;

/**
 * A topic's answers: in memory, so that a warm read neither queries nor parses, over the shared
 * cache. A failing cache only costs a fetch, so its errors go no further.
 */
export function createAnswerStore<Value>(
  cache: MarketCache,
  sourceName: string,
  { name, lifetimeMs, schema }: Topic<Value>,
): AnswerStore<Value> {
  const memory = new LRUCache<string, Answer<Value>>({ max: MAX_ANSWERS_IN_MEMORY });
  const keyOf = (subject: string) => `${sourceName}:${name}:${subject}`;
  const isFresh = ({ fetchedAt }: Answer<Value>) => Math.abs(Date.now() - fetchedAt) < lifetimeMs;

  async function newest(subject: string): Promise<Answer<Value> | undefined> {
    const held = memory.get(subject);
    if (!schema || (held && isFresh(held))) return held;
    const shared = await cache.get(keyOf(subject)).catch(() => null);
    if (!shared || (held && shared.fetchedAt <= held.fetchedAt)) return held;
    const parsed = schema.safeParse(shared.value);
    if (!parsed.success) return held;
    const answer = { value: parsed.data, fetchedAt: shared.fetchedAt };
    memory.set(subject, answer);
    return answer;
  }

  return {
    async last(subject) {
      const answer = await newest(subject);
      return answer ? { ...answer, fresh: isFresh(answer) } : null;
    },
    async keep(subject, answer) {
      memory.set(subject, answer);
      // Null is the answer for every mistyped symbol, and those have no bound.
      if (schema && answer.value !== null) await cache.put(keyOf(subject), answer).catch(() => {});
    },
  };
}
