import type { Claim } from './claims.ts';
import { marketsIn, periodsIn, type Market } from './qualifiers.ts';
import { isGeneral, termsIn, type Subject, type Term } from './subjects.ts';

/** What the words around a figure say that it measures. */
export interface ClaimSubject {
  /** What its own clause names. */
  named: Subject[];
  /** Whether the name is tied to the figure closely enough to rule other facts out. */
  isFirm: boolean;
  /** All that its sentence names. */
  mentioned: Subject[];
  /** The markets that the figure is said to be of, and all that its sentence names. */
  markets: Market[];
  mentionedMarkets: Market[];
  periods: number[];
  /** Whether it is said to have risen or fallen. */
  isMove: boolean;
  /** Whether its clause says "the stock" or "the shares". */
  isOfStock: boolean;
  /** Whether its sentence passes on what someone wrote. */
  isReported: boolean;
  /** Whether its sentence speaks of something to do, or that may happen. */
  isProposed: boolean;
}

/** The most words between a name and its figure. "The stock" opens many a sentence, so gets fewer. */
const NAME_WORDS = 6;
const GENERAL_NAME_WORDS = 3;

/** What follows these is a cause or a comparison, as in "fell 5 % on weak earnings". */
const DIGRESSION =
  /\b(?:on(?! (?:its )?equity)|to|as|ahead of|before|for|against(?! (?:its|the) \d)|at)\b/u;
const COMPARISON = /\b(?:above|below|under|over|from|near|is|was|sits|stands)\b/u;
const BACKGROUND =
  /\b(?:on|ahead of|before|than|unlike|beat\w*|(?:out|under)\w+(?:ed|ing|s)|lag\w*|trail\w+|against) (?:[a-z'-]+ ){0,2}(?:earnings|volume|sales|revenue|results|s&p|nasdaq|market|index|benchmark)(?!'s)/gu;

const REPORTED =
  /\b(?:headlines?|articles?|news|posts?|story|press|according|reportedly|says?|said|announc\w+)\b/u;
const PROPOSED =
  /\b(?:if|would|should|unless|until|once|suggest\w*|propos\w+|recommend\w*|exit|buy|sell|break\w*|(?:close|move|drop|fall|rise) (?:back )?(?:above|below|under|over))\b/u;

export function withSubjects(claims: readonly Claim[]): [Claim, ClaimSubject][] {
  let last: ClaimSubject | null = null;
  return claims.map((claim) => {
    last = subjectOf(claim, claim.previous && last);
    return [claim, last];
  });
}

function subjectOf(claim: Claim, previous: ClaimSubject | null): ClaimSubject {
  const { unit } = claim.figures[0];
  const before = claim.before.replace(BACKGROUND, ' ');
  const after = claim.after.split(DIGRESSION, 1)[0] ?? '';
  // A percentage is measured against what follows "above"; an amount is only compared with it.
  const attached = unit === 'PERCENT' ? after : (after.split(COMPARISON, 1)[0] ?? '');
  const times = unit === 'MULTIPLE' ? 'times' : '';
  const leading = termsIn(before);
  const trailing = termsIn(times + attached);
  const sentence = `${claim.opening} ${times}${claim.ending}`;
  const ownMarkets = marketsIn(`${before} ${after}`);
  const periods = periodsIn(`${claim.before} ${claim.after}`);
  const isOfStock = /\b(?:stock(?! market| index)|shares)\b/u.test(before);
  const own = {
    named: namedBy(leading, trailing, unit === 'PERCENT'),
    isFirm: trailing.length > 0 || leading.some((term) => isNear(term, before)),
    mentioned: subjectsOf(termsIn(sentence)),
    isMove: claim.direction !== 0,
    isOfStock,
    isReported: REPORTED.test(sentence),
    isProposed: PROPOSED.test(sentence),
    markets: isOfStock ? [] : ownMarkets,
    mentionedMarkets: marketsIn(sentence),
    periods: periods.length > 0 || previous ? periods : periodsIn(claim.opening),
  };
  if (/\brespectively\b/u.test(claim.ending)) {
    return { ...own, named: own.mentioned, markets: [], periods: [] };
  }
  // "Revenue was $5B, up 12 %" names nothing new, and so goes on about revenue.
  const goesOn = previous && own.named.length === 0 && ownMarkets.length === 0 && isFiller(before);
  if (!goesOn) return own;
  return { ...own, named: previous.named, isFirm: previous.isFirm, markets: previous.markets };
}

function namedBy(leading: Term[], trailing: Term[], isPercent: boolean): Subject[] {
  const all = subjectsOf([...leading, ...trailing]);
  const nearest = [leading.findLast(({ subjects }) => subjects[0] !== 'change'), ...trailing];
  const isSpecific = nearest.some((term) => term && !isGeneral(term.subjects[0]));
  // "The stock is 5 % above its average" is not about how much the stock moved.
  return isPercent && isSpecific ? all.filter((subject) => !isGeneral(subject)) : all;
}

function isNear({ end, subjects }: Term, before: string): boolean {
  const between = before.slice(end).match(/\S+/gu)?.length ?? 0;
  return between <= (isGeneral(subjects[0]) ? GENERAL_NAME_WORDS : NAME_WORDS);
}

function isFiller(before: string): boolean {
  return /^[ (]*(?:(?:up|down|or|to|at|an?|of|by|is|was|increase|decrease|rise|fall|drop) +)*$/u.test(
    before,
  );
}

function subjectsOf(terms: Term[]): Subject[] {
  return terms.flatMap(({ subjects }) => subjects);
}
