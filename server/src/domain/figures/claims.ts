import { anyOf } from '../text/patterns.ts';
import { directionOf, isSaidNegative } from './direction.ts';
import { isClaim, withoutNonAmounts } from './non-claims.ts';
import { plainText } from './plain-text.ts';
import { withRanges, type FigureGroup } from './ranges.ts';
import { hedgeOf, type Hedge } from './tolerance.ts';
import { writtenFigures, type Sign, type WrittenFigure } from './written-figures.ts';

/** A figure, or both ends of a range, with the plain words around it. */
export interface Claim {
  figures: FigureGroup;
  hedge: Hedge;
  direction: Sign;
  saidNegative: boolean;
  /** Its own clause, on each side, as far as the next figure. */
  before: string;
  after: string;
  /** Its sentence, on each side. */
  opening: string;
  ending: string;
  /** The claim before it in the same sentence. */
  previous: Claim | null;
}

/** The most characters read on each side of a figure, which keeps the work linear. */
const REACH = 200;

const SENTENCE_END = /(?<!\b(?:vs|approx|u\.s|inc|corp|e\.g|i\.e))[.!?]["”')]?(?= |$)|\n/u;
const JOINS = `and, but, while, whereas, with, though, although, yet, so, because, after, despite,
  amid, following, since, when, even as, as(?= the| its| it), versus, vs, compared, which`;
const CLAUSE_END = new RegExp(String.raw`[;,—|]| - |\b${anyOf(JOINS)}\b`, 'u');
/** "The RSI, at 55," and "the margin, which is 20 %," go on about the same thing. */
const ASIDE = /(?:,| —|—| -) ?(?:(?:which|now|currently|last|is|was|sits|stands|at|near) )*$/u;

/** Far more than any honest text holds. The rest are not read, which bounds the work. */
const MAX_CLAIMS = 500;

export function claimsIn(text: string): { claims: Claim[]; unread: WrittenFigure[] } {
  const plain = plainText(text);
  const groups = withRanges(writtenFigures(withoutNonAmounts(plain)), plain).filter((group) =>
    group.some((figure) => isClaim(figure, text, plain)),
  );
  const claims: Claim[] = [];
  for (const [index, figures] of groups.slice(0, MAX_CLAIMS).entries()) {
    claims.push(claimOf(figures, plain, claims.at(-1), groups[index + 1]?.[0]));
  }
  return { claims, unread: groups.slice(MAX_CLAIMS).flat() };
}

function claimOf(figures: FigureGroup, plain: string, last?: Claim, next?: WrittenFigure): Claim {
  const { start } = figures[0];
  const end = endOf(figures);
  const opening =
    plain
      .slice(Math.max(0, start - REACH), start)
      .split(SENTENCE_END)
      .at(-1) ?? '';
  const ending = plain.slice(end, end + REACH).split(SENTENCE_END, 1)[0] ?? '';
  const previous = last && start - endOf(last.figures) <= opening.length ? last : null;
  const sincePrevious = previous ? plain.slice(endOf(previous.figures), start) : opening;
  const after = ending.slice(0, next && next.start - end).split(CLAUSE_END, 1)[0] ?? '';
  const { hedge, rest } = hedgeOf(sincePrevious, after);
  const before = rest.replace(ASIDE, ' at ').split(CLAUSE_END).at(-1) ?? '';
  // In "up 2 % today and 5 % this week", one word serves both figures.
  const isListed = previous && /\b(?:and|or) +$|, $/u.test(rest);
  const ownWords = previous && before.length === rest.length ? withoutFollowing(before) : before;
  const direction = isListed
    ? directionOf('', after) || (previous.figures[0].sign === 0 ? previous.direction : 0)
    : directionOf(ownWords, after);
  const saidNegative = isSaidNegative(ownWords, after);
  return { figures, hedge, direction, saidNegative, before, after, opening, ending, previous };
}

/** In "a 5 % drop against 2 %", the drop belongs to the first figure. */
function withoutFollowing(between: string): string {
  return between.replace(/^ [a-z]+(?= [a-z])/u, '');
}

function endOf([first, second]: FigureGroup): number {
  return (second ?? first).end;
}
