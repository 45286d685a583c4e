import { UnavailableError } from '../../domain/failures/refusals.ts';
import type { Sourced } from '../../domain/market/sourced.ts';
import { firstAnswer, type Attempt } from '../sources/first-answer.ts';

export function asFailure(error: unknown): UnavailableError {
  if (error instanceof UnavailableError) return error;
  throw error;
}

/** Null for an answer of now. A cached one that stands in says nothing of what came after it. */
export function failureOf(outcome: Sourced<unknown> | UnavailableError): string | null {
  if (outcome instanceof UnavailableError) return outcome.message;
  return outcome.fallback ? `${outcome.source} gave no new answer.` : null;
}

/**
 * The first vendor's news or else the stand-in's, with the failures on the way. An empty answer is
 * no proof of a quiet time when it is an old one, or the stand-in's after the vendors failed.
 */
export async function firstNews<Value extends { articles: readonly unknown[] }>(
  vendors: readonly Attempt<Value>[],
  standIn: Attempt<Value>,
): Promise<Sourced<Value> | null> {
  const failures: string[] = [];
  const isEmpty = (answer: Sourced<Value | null> | null) => answer?.value?.articles.length === 0;
  const noted = (attempt: Attempt<Value>) => async () => {
    const outcome = await attempt().catch(asFailure);
    const failure = outcome && failureOf(outcome);
    if (failure) failures.push(failure);
    if (outcome instanceof UnavailableError) throw outcome;
    if (failure && isEmpty(outcome)) throw new UnavailableError(failure);
    return outcome;
  };
  const found = await firstAnswer([
    ...vendors.map(noted),
    async () => {
      const answer = await noted(standIn)();
      return failures.length > 0 && isEmpty(answer) ? null : answer;
    },
  ]);
  return found && { ...found, failures: [...failures, ...(found.failures ?? [])] };
}
