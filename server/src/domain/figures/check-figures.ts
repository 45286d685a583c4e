import type { Fact } from '../facts/fact.ts';
import { withSubjects } from './claim-subject.ts';
import { claimsIn } from './claims.ts';
import { supportFor } from './support.ts';

export interface CheckedFigure<Known extends Fact = Fact> {
  /** UTF-16 offsets into the text. */
  start: number;
  end: number;
  /** The figure as written, such as `$33K`. */
  text: string;
  /** Null when no fact supports the figure. */
  fact: Known | null;
}

/** Every figure that the text claims, in order, each with the fact that supports it. */
export function checkFigures<Known extends Fact>(
  text: string,
  facts: readonly Known[],
): CheckedFigure<Known>[] {
  return withSubjects(claimsIn(text)).flatMap(([claim, said]) =>
    claim.figures.map((figure) => ({
      start: figure.start,
      end: figure.end,
      text: text.slice(figure.start, figure.end),
      fact: supportFor(figure, claim, said, facts),
    })),
  );
}
