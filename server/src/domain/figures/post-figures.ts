import { checkPassages } from '../facts/check-passages.ts';
import type { Fact } from '../facts/fact.ts';
import type { MeasuredMove } from '../moves/move.ts';
import type { CheckedFigure } from './check-figures.ts';

export type Fault = 'UNMATCHED' | 'DIRECTION' | 'OWN_MOVE';
export type PostFigure = CheckedFigure & { fault: Fault | null };

export interface PostGrounds {
  move: MeasuredMove;
  facts: readonly Fact[];
}

export function postFigures(content: string, { facts }: PostGrounds): PostFigure[] {
  return checkPassages({ content }, facts).map((figure) => ({
    ...figure,
    fault: figure.fact ? null : 'UNMATCHED',
  }));
}
