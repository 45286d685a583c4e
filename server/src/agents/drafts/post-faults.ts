import { obstaclesOf } from '../../domain/drafts/obstacles.ts';
import { reasonIn } from '../../domain/drafts/reasons.ts';
import { postFactsOf } from '../../domain/moves/stored-move.ts';
import type { PostInput, Story } from './writer-input.ts';

/** A fact that a manager added may be the reason. */
export function hasNoReason({ attribution, addedFacts = [] }: Story): boolean {
  return attribution.cause === 'UNEXPLAINED' && addedFacts.length === 0;
}

/** What is wrong with a labelled post, in words: all that stops its approval, and a guessed reason. */
export function faultsOf(content: string, input: PostInput): string[] {
  const facts = input.facts ?? postFactsOf(input);
  const guess = hasNoReason(input) ? reasonIn(content) : null;
  return [
    ...obstaclesOf(content, { ...input, facts }).map(({ message }) => message),
    ...(guess ? [`“${guess.text}” gives a reason, and none is known.`] : []),
  ];
}
