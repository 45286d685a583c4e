import { UnavailableError } from '../../domain/failures/refusals.ts';
import type { Sourced } from '../../domain/market/sourced.ts';

/** Null when its source is not in use. An answer whose value is null means "not known here". */
export type Attempt<Value> = () => Promise<Sourced<Value | null> | null>;

/**
 * Asks in order until a source has a current value. Failing that, it gives the newest cached or old
 * one, and then an error that names each source that failed. Null when none failed and none has one.
 */
export async function firstAnswer<Value>(
  attempts: readonly Attempt<Value>[],
  timeOf = (answer: Sourced<Value>) => answer.fetchedAt,
  currentFrom = -Infinity,
): Promise<Sourced<Value> | null> {
  const failures = new Set<string>();
  let cached: Sourced<Value> | null = null;
  for (const attempt of attempts) {
    const answer = await attempt().catch((error: unknown) => {
      if (!(error instanceof UnavailableError)) throw error;
      failures.add(error.message);
      return null;
    });
    if (!answer || answer.value === null) continue;
    const found = { ...answer, value: answer.value };
    if (!found.fallback && timeOf(found) >= currentFrom) return found;
    if (!cached || timeOf(found) > timeOf(cached)) cached = found;
  }
  if (cached || failures.size === 0) return cached;
  throw new UnavailableError([...failures].join(' '));
}
