import { obstaclesOf } from '../../domain/drafts/obstacles.ts';
import { factsOf } from '../../domain/moves/stored-move.ts';
import type { PostInput } from './writer-input.ts';

/** What stands between a labelled post and its approval, in words. */
export function faultsOf(content: string, input: PostInput): string[] {
  const facts = input.facts ?? factsOf(input);
  return obstaclesOf(content, { ...input, facts }).map(({ message }) => message);
}
