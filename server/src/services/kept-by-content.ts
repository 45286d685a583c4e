import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { MINUTE_MS } from '../domain/time/instant.ts';

/** Long enough for a page that is asked for again at each event, or after each review. */
const KEPT_MS = 10 * MINUTE_MS;

/** Keeps the answers of a pure function of plain data. Its arguments are the key, so none goes stale. */
export function keptByContent<Inputs extends unknown[], Answer extends object>(
  workOut: (...inputs: Inputs) => Answer,
  max: number,
): (...inputs: Inputs) => Answer {
  const answers = new LRUCache<string, Answer>({ max, ttl: KEPT_MS, ttlAutopurge: true });
  return (...inputs) => {
    const key = createHash('sha256').update(JSON.stringify(inputs)).digest('base64');
    const kept = answers.get(key);
    if (kept) return kept;
    const answer = workOut(...inputs);
    answers.set(key, answer);
    return answer;
  };
}
