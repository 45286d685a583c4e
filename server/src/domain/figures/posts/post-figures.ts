import type { Fact } from '../../facts/fact.ts';
import type { MeasuredMove } from '../../moves/move.ts';
import type { CheckedFigure } from '../check-figures.ts';
import { withSubjects } from '../claim-subject.ts';
import { claimsIn } from '../claims.ts';
import { plainText } from '../plain-text.ts';
import { supportFor } from '../support.ts';
import type { WrittenFigure } from '../written-figures.ts';
import { ownersOf } from './owner.ts';
import { judge, type Fault } from './post-support.ts';
import { quotationsIn } from './quotations.ts';
import { readPost, type Reading } from './reading.ts';
import { overlaps, type Span } from './rewriting.ts';
import { readSources } from './sources.ts';
import { contraryVerbs, directionWordOf, unreadAmounts, wrongDateOf } from './stray-claims.ts';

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
  /** Where the direction is wrong, the word that gives it. */
  directionWord: Span | null;
}

type Finding = Omit<PostFigure, 'text'>;

const NOTHING = { fact: null, written: null, meant: null, directionWord: null };

function numbersIn(reading: Reading, sources: readonly Fact[], grounds: PostGrounds): Finding[] {
  const { claims, unread } = claimsIn(reading.masked);
  const quotations = quotationsIn(reading.text, sources);
  const found: Finding[] = unread.map((written) => ({
    ...NOTHING,
    start: written.start,
    end: written.end,
    fault: 'UNMATCHED',
  }));
  const owners = ownersOf(claims, reading);
  for (const [claim, said] of withSubjects(claims)) {
    const owner = owners.get(claim) ?? { kind: 'UNSAID', isAdrift: false };
    for (const written of claim.figures) {
      const { start, end } = written;
      const source = quotations.find((span) => overlaps(span, written))?.fact;
      const quoted = source && supportFor(written, claim, { ...said, isReported: true }, [source]);
      const verdict = quoted
        ? { fact: quoted, fault: null, meant: null }
        : judge({ written, claim, said, owner }, { move: grounds.move, facts: sources });
      const directionWord = verdict.fault === 'DIRECTION' ? directionWordOf(written, claim) : null;
      found.push({ start, end, written, directionWord, ...verdict });
      const date = verdict.fact && verdict.meant && wrongDateOf(claim, grounds.move.statistics);
      if (date && !found.some((other) => overlaps(other, date)))
        found.push({ ...NOTHING, ...date, fault: 'DATE' });
    }
  }
  const change = sources.find(({ key }) => key === 'change') ?? null;
  const strays = [
    ...unreadAmounts(plainText(reading.masked)).map((span): Finding => ({
      ...NOTHING,
      ...span,
      fault: 'UNMATCHED',
    })),
    ...contraryVerbs(reading, grounds.move.statistics).map((span): Finding => ({
      ...NOTHING,
      ...span,
      fault: 'DIRECTION',
      meant: change,
      directionWord: span,
    })),
  ];
  const taken = [...found, ...quotations];
  return [...found, ...strays.filter((stray) => !taken.some((span) => overlaps(span, stray)))];
}

/**
 * Every figure of a post, in order. It is stricter than `checkFigures`, since a post is about one
 * move and is published: a figure counts only for whatever it is said of.
 */
export function postFigures(content: string, grounds: PostGrounds): PostFigure[] {
  const reading = readPost(content, grounds);
  const original = (read: Fact | null) =>
    grounds.facts.find(({ key }) => key === read?.key) ?? null;
  return numbersIn(reading, readSources(grounds), grounds)
    .map(({ fault, written, fact, meant, directionWord, ...span }) => {
      const { start, end } = reading.originOf(span);
      return {
        start,
        end,
        text: content.slice(start, end),
        fact: original(fact),
        fault,
        written,
        meant,
        directionWord: directionWord && reading.originOf(directionWord),
      };
    })
    .toSorted((one, other) => one.start - other.start);
}
