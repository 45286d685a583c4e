import type { Fact } from '../../facts/fact.ts';
import { isNamesFact } from '../../facts/name-facts.ts';
import { claimsIn } from '../claims.ts';
import type { SourceFilter } from '../quoted-figures.ts';
import { termsIn } from '../subjects.ts';
import type { WrittenFigure } from '../written-figures.ts';
import { ownersOf, type Owner } from './owner.ts';
import type { PostGrounds } from './post-figures.ts';
import { readPost } from './reading.ts';

const STEM_LETTERS = 5;
/** 589 billion rounds to a trillion, and is no trillion. */
const LARGEST_ROUNDING = 0.15;

const sourcesByFacts = new WeakMap<readonly Fact[], Fact[]>();
/** For each source, whom its figures are said of, by their offsets. */
const owners = new WeakMap<Fact, Map<number, Owner>>();

function readSource(fact: Fact, grounds: PostGrounds): Fact {
  if (fact.unit !== 'TEXT') return fact;
  const reading = readPost(fact.text ?? '', grounds);
  const source = { ...fact, text: reading.text };
  const { claims } = claimsIn(reading.masked);
  const pairs = [...ownersOf(claims, reading)].flatMap(([{ figures }, owner]) =>
    figures.map(({ start }) => [start, owner] as const),
  );
  owners.set(source, new Map(pairs));
  return source;
}

/** The facts, with their words read as a post's are, so that "doubled" supports "doubled". */
export function readSources(grounds: PostGrounds): Fact[] {
  const sources =
    sourcesByFacts.get(grounds.facts) ??
    grounds.facts.filter((fact) => !isNamesFact(fact)).map((fact) => readSource(fact, grounds));
  sourcesByFacts.set(grounds.facts, sources);
  return sources;
}

/** Whether the text has the word, or another for the same thing. */
export function speaksOf(text: string, word: string): boolean {
  const [plain, wanted] = [text.toLowerCase(), word.toLowerCase()];
  if (plain.includes(wanted.replace(/s$/u, '').slice(0, STEM_LETTERS))) return true;
  const subjects = termsIn(wanted).flatMap((term) => term.subjects);
  return (
    subjects.length > 0 &&
    termsIn(plain).some((term) => term.subjects.some((one) => subjects.includes(one)))
  );
}

/** A figure that is said of nothing in particular can be anyone's. */
function couldBeSame(post: Owner, source: Owner): boolean {
  if (source.kind === 'UNSAID' || post.kind === 'UNSAID') return true;
  if (post.kind === 'MEASURED')
    return source.kind === 'MEASURED' ? source.key === post.key : source.kind === 'THING';
  return source.kind === 'MEASURED' || speaksOf(source.word, post.word);
}

/** Keeps out a source's figure that is said of another, or that is rounded beyond recognition. */
export function sourceFilter(written: WrittenFigure, owner: Owner): SourceFilter {
  return (fact, original) => {
    const error = Math.abs(
      (original.amount * original.scale) / (written.amount * written.scale) - 1,
    );
    if (written.scale > 1 && error > LARGEST_ROUNDING) return false;
    const theirs = owners.get(fact)?.get(original.start);
    return !theirs || couldBeSame(owner, theirs);
  };
}
