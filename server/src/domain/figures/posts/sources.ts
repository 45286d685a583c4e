import type { Fact } from '../../facts/fact.ts';
import { isNamesFact } from '../../facts/name-facts.ts';
import { remembered } from '../../work/remembered.ts';
import { claimsIn } from '../claims.ts';
import type { SourceFilter } from '../quoted-figures.ts';
import { termsIn } from '../subjects.ts';
import type { WrittenFigure } from '../written-figures.ts';
import { ownersOf, type Owner } from './owner.ts';
import { plainForms } from './plain-forms.ts';
import type { PostGrounds } from './post-figures.ts';
import { readPost } from './reading.ts';
import { rewritten } from './rewriting.ts';
import { roleOf, type Role } from './roles.ts';

const STEM_LETTERS = 5;
/** 589 billion rounds to a trillion, and is no trillion. */
const LARGEST_ROUNDING = 0.15;

const sourcesByFacts = new WeakMap<readonly Fact[], Fact[]>();
const groundsOfSource = new WeakMap<Fact, PostGrounds>();

function readSource(fact: Fact, grounds: PostGrounds): Fact {
  if (fact.unit !== 'TEXT') return fact;
  const { text } = rewritten(fact.text ?? '', plainForms(grounds.move.statistics.change));
  const source = { ...fact, text };
  groundsOfSource.set(source, grounds);
  return source;
}

/** What each figure of a source is said of, by its offset. Few posts need it, so it waits until one does. */
const ownersIn = remembered((source: Fact): Map<number, Owner> => {
  const grounds = groundsOfSource.get(source);
  if (!grounds) return new Map();
  const reading = readPost(source.text ?? '', grounds);
  const pairs = [...ownersOf(claimsIn(reading.masked).claims, reading)].flatMap(
    ([{ figures }, owner]) => figures.map(({ start }) => [start, owner] as const),
  );
  return new Map(pairs);
});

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

/** Keeps out a source's figure that is said of another, has another role, or is rounded beyond recognition. */
export function sourceFilter(
  written: WrittenFigure,
  owner: Owner,
  role: Role | null,
): SourceFilter {
  return (fact, original, claim) => {
    if (role && role !== (roleOf(original, claim) ?? role)) return false;
    const error = Math.abs(
      (original.amount * original.scale) / (written.amount * written.scale) - 1,
    );
    if (written.scale > 1 && error > LARGEST_ROUNDING) return false;
    const theirs = ownersIn(fact).get(original.start);
    return !theirs || couldBeSame(owner, theirs);
  };
}
