import type { Fact } from '../../facts/fact.ts';
import type { MeasuredMove } from '../../moves/move.ts';
import { overlaps, type Span } from '../../text/spans.ts';
import type { CheckedFigure } from '../check-figures.ts';
import { withSubjects } from '../claim-subject.ts';
import { claimsIn, type Claim } from '../claims.ts';
import { plainText } from '../plain-text.ts';
import { isGeneral, type Subject } from '../subjects.ts';
import { supportFor } from '../support.ts';
import type { WrittenFigure } from '../written-figures.ts';
import { listedOwners } from './listed-owners.ts';
import { ownersOf } from './owner.ts';
import { judge, type Fault } from './post-support.ts';
import { priceVerbs } from './price-verbs.ts';
import { quotationsIn, type Quotation } from './quotations.ts';
import { readPost, type Reading } from './reading.ts';
import { roleOf } from './roles.ts';
import { readSources } from './sources.ts';
import { directionWordOf, isNoAmount, unreadAmounts } from './stray-claims.ts';
import { wrongTimes } from './wrong-times.ts';

export interface PostGrounds {
  move: MeasuredMove;
  facts: readonly Fact[];
}

/** A figure, or a word that stands for one: a verb of direction, or the move's date. */
export interface PostFigure extends CheckedFigure {
  /** Null when it is supported. */
  fault: Fault | null;
  /** The number as it was read; null for a word. */
  written: WrittenFigure | null;
  /** The measured fact that it is said of, where the words leave no doubt. */
  meant: Fact | null;
  /** What else its words plainly say that it measures, such as volume or revenue. */
  subjects: Subject[];
  /** Where the direction is wrong, the word that gives it. */
  directionWord: Span | null;
}

type Finding = Omit<PostFigure, 'text'>;

const NOTHING = { fact: null, written: null, meant: null, subjects: [], directionWord: null };

/** The keys of the facts that belong to the move's own day. */
const TELLS_MOVE = /^(?:(?:gauge\.)?(?:change|close)$|priceChange|benchmarkChange|mover\.)/u;

function unmatched({ start, end }: Span): Finding {
  return { ...NOTHING, start, end, fault: 'UNMATCHED' };
}

/** A number that measures nothing is found too, with neither a fact nor a fault. */
function numbersIn(reading: Reading, quotations: Quotation[], grounds: PostGrounds): Finding[] {
  const { claims, unread } = claimsIn(reading.masked);
  const owners = ownersOf(claims, reading);
  const found = withSubjects(claims).flatMap(([whole, said]) =>
    whole.figures.map((written): Finding => {
      const { start, end } = written;
      if (isNoAmount(whole, said, reading.masked)) return { ...NOTHING, start, end, fault: null };
      const role = roleOf(written, whole);
      const claim: Claim = whole.figures.some((one) => roleOf(one, whole) !== role)
        ? { ...whole, figures: [written] }
        : whole;
      const source = quotations.find((span) => overlaps(span, written))?.fact;
      const quoted = source && supportFor(written, claim, { ...said, isReported: true }, [source]);
      if (quoted) return { ...NOTHING, start, end, written, fact: quoted, fault: null };
      const named = owners.get(whole) ?? { kind: 'UNSAID', isAdrift: false };
      const verdicts = listedOwners(whole, said.place, named, reading).map((owner) =>
        judge({ written, claim, said, owner, role }, grounds),
      );
      const verdict = verdicts.find(({ fault }) => fault) ?? verdicts[0];
      const finding: Finding = { ...NOTHING, start, end, written, fault: 'UNMATCHED', ...verdict };
      // No one figure mends what is said of several.
      if (verdicts.length > 1 && finding.fault)
        return { ...finding, fault: 'UNMATCHED', meant: null };
      return {
        ...finding,
        subjects: said.isFirm ? said.named.filter((subject) => !isGeneral(subject)) : [],
        directionWord: finding.fault === 'DIRECTION' ? directionWordOf(written, whole) : null,
      };
    }),
  );
  return [...found, ...unread.map(unmatched)];
}

function findingsIn(reading: Reading, grounds: PostGrounds): Finding[] {
  const plain = plainText(reading.masked);
  const quotations = quotationsIn(reading.text, grounds.facts);
  const numbers = numbersIn(reading, quotations, grounds);
  const verbs = priceVerbs(reading, grounds);
  const told = [
    ...numbers.filter(({ fact }) => TELLS_MOVE.test(fact?.key ?? '')),
    ...verbs.filter(({ isContrary }) => !isContrary),
  ];
  const strays = [
    ...unreadAmounts(plain).map(unmatched),
    ...verbs
      .filter(({ isContrary }) => isContrary)
      .map(({ start, end, meant }): Finding => ({
        ...NOTHING,
        start,
        end,
        meant,
        fault: 'DIRECTION',
        directionWord: { start, end },
      })),
    ...wrongTimes(plain, told, grounds.move.statistics).map((time) => ({ ...NOTHING, ...time })),
  ];
  const taken = [...numbers, ...quotations];
  return [
    ...numbers.filter(({ fact, fault }) => fact ?? fault),
    ...strays.filter((stray) => !taken.some((span) => overlaps(span, stray))),
  ];
}

/**
 * Every figure of a post, in order. It is stricter than `checkFigures`, since a post is about one
 * move and is published: a figure counts only for whatever it is said of.
 */
export function postFigures(content: string, grounds: PostGrounds): PostFigure[] {
  const reading = readPost(content, grounds);
  const original = (read: Fact | null) =>
    grounds.facts.find(({ key }) => key === read?.key) ?? null;
  return findingsIn(reading, { move: grounds.move, facts: readSources(grounds) })
    .map(({ fault, written, fact, meant, subjects, directionWord, ...span }) => {
      const { start, end } = reading.originOf(span);
      return {
        start,
        end,
        text: content.slice(start, end),
        fact: original(fact),
        fault,
        written,
        meant,
        subjects,
        directionWord: directionWord && reading.originOf(directionWord),
      };
    })
    .toSorted((one, other) => one.start - other.start);
}
