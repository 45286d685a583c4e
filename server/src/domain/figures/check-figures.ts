import type { Fact } from '../facts/fact.ts';
import { withSubjects } from './claim-subject.ts';
import { claimsIn } from './claims.ts';
import { supportFor } from './support.ts';
import type { WrittenFigure } from './written-figures.ts';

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
  const { claims, unread } = claimsIn(text);
  const checked = ({ start, end }: WrittenFigure, fact: Known | null) => ({
    start,
    end,
    text: text.slice(start, end),
    fact,
  });
  return [
    ...withSubjects(claims).flatMap(([claim, said]) =>
      claim.figures.map((figure) => checked(figure, supportFor(figure, claim, said, facts))),
    ),
    ...unread.map((figure) => checked(figure, null)),
  ];
}
