import { anyOf } from '../text/patterns.ts';
import type { Claim } from './claims.ts';
import { marketsIn, periodsIn, type Market } from './qualifiers.ts';
import { isGeneral, LEVELS, PRICE_LEVELS, termsIn, type Subject, type Term } from './subjects.ts';

/** What the words around a figure say that it measures. */
export interface ClaimSubject {
  clause: string;
  /** What its own clause names. */
  named: Subject[];
  /** Whether the name is tied to the figure closely enough to rule other facts out. */
  isFirm: boolean;
  /** All that its sentence names. */
  mentioned: Subject[];
  /** The markets that the figure is said to be of, and all that its sentence names. */
  markets: Market[];
  mentionedMarkets: Market[];
  /** Whether it is of a market that some fact is about, and so not of the instrument. */
  isOfMarket: boolean;
  periods: number[];
  /** How many figures come before it in its sentence. */
  place: number;
  /** Whether it is said to have risen or fallen. */
  isMove: boolean;
  /** Whether it is a price to watch, as in "a close below $352 would". */
  isLevel: boolean;
  /** Whether its clause says "the stock" or "the shares". */
  isOfStock: boolean;
  /** Whether its sentence passes on what someone wrote. */
  isReported: boolean;
  /** Whether its sentence speaks to the trader, or of them. */
  isPersonal: boolean;
  /** Whether its sentence speaks of something to do, or that may happen. */
  isProposed: boolean;
}

/** The most words between a name and its figure. "The stock" opens many a sentence, so gets fewer. */
const NAME_WORDS = 6;
const GENERAL_NAME_WORDS = 3;

/** What follows these is a cause or a comparison, as in "fell 5 % on weak earnings". */
const DIGRESSION =
  /\b(?:on(?! (?:its )?equity)|to|as|ahead of|before|for(?! the (?:s&p|nasdaq|broad|tech|index|market|benchmark))|against(?! (?:its|the) \d)|at)\b/u;
const COMPARISON = /\b(?:above|below|under|over|from|near|is|was|sits|stands|would|could|will)\b/u;
const BACKGROUND =
  /\b(?:on|ahead of|before|than|unlike|beat\w*|(?:out|under)\w+(?:ed|ing|s)|lag\w*|trail(?:s|ed)) (?:[a-z'-]+ ){0,2}(?:earnings|volume|sales|revenue|results|s&p|nasdaq|market|index|benchmark)(?!'s)/gu;
/** A name before its ticker, as in "Target (TGT)", is not vocabulary. */
const NAME_AND_TICKER = /^[^(]*\((?:\^[a-z]+\)|(?=[a-z][a-z.=-]{0,9}\)))/u;
const REPORTED = /\b(?:headlines?|articles?|news|a post|story|press|coverage|reportedly)\b/u;
const PROPOSED = new RegExp(
  String.raw`\b${anyOf(String.raw`if, would, should, unless, until, once, suggest\w*, propos\w+,
    recommend\w*, exit, buy, sell, watch\w*, level, through, break\w*, reclaim\w*,
    (?:close|move|drop|fall|rise|dip|cross|turn)s? (?:back )?(?:above|below|under|over)`)}\b`,
  'u',
);

export function withSubjects(claims: readonly Claim[]): [Claim, ClaimSubject][] {
  let last: ClaimSubject | null = null;
  return claims.map((claim) => {
    last = subjectOf(claim, claim.previous && last);
    return [claim, last];
  });
}

function subjectOf(claim: Claim, previous: ClaimSubject | null): ClaimSubject {
  const own = ownSubject(claim, previous ? previous.place + 1 : 0);
  if (/\brespectively\b/u.test(claim.ending)) {
    const periods = periodsIn(claim.opening);
    const inTurn = periods.length > 1 ? periods.slice(own.place, own.place + 1) : [];
    return {
      ...own,
      named: own.mentioned,
      isFirm: own.mentioned.length > 0,
      markets: [],
      periods: inTurn,
    };
  }
  // "Revenue was $5B, up 12 %" names nothing new, and so goes on about revenue.
  const namesNothing = own.named.length === 0 && own.markets.length === 0;
  if (!previous || !namesNothing || !isFiller(claim.before)) return own;
  return { ...own, named: previous.named, isFirm: previous.isFirm, markets: previous.markets };
}

function ownSubject(claim: Claim, place: number): ClaimSubject {
  const { unit, sign } = claim.figures[0];
  const before = claim.before.replace(NAME_AND_TICKER, '').replace(BACKGROUND, ' ');
  const after = claim.after.split(DIGRESSION, 1)[0] ?? '';
  // A percentage is measured against what follows "above"; an amount is only compared with it.
  const attached = unit === 'PERCENT' ? after : (after.split(COMPARISON, 1)[0] ?? '');
  const times = unit === 'MULTIPLE' ? 'times' : '';
  const leading = termsIn(before);
  const trailing = termsIn(times + attached);
  const named = namedBy(leading, trailing, unit === 'PERCENT');
  const sentence = `${claim.opening} ${times}${claim.ending}`;
  const clause = `${claim.before} ${claim.after}`;
  const periods = periodsIn(clause);
  const isOfStock = /\b(?:stock(?! market| index)|shares)\b/u.test(before);
  const isProposed = PROPOSED.test(sentence);
  const isPast = /\b(?:closed|ended|finished|settled) at +$/u.test(before);
  return {
    clause,
    named,
    isFirm: trailing.length > 0 || leading.some((term) => isNear(term, before)),
    mentioned: subjectsOf(termsIn(sentence)),
    markets: isOfStock ? [] : marketsIn(`${before} ${after}`),
    mentionedMarkets: marketsIn(sentence),
    isOfMarket: false,
    periods: periods.length > 0 || place > 0 ? periods : periodsIn(claim.opening),
    place,
    isMove: claim.direction !== 0 || sign !== 0,
    isLevel: isProposed && !isPast && unit !== 'PERCENT' && named.every(isGeneral),
    isOfStock,
    isReported: REPORTED.test(sentence),
    isPersonal: /\b(?:your?|trader|trades)\b/u.test(sentence),
    isProposed,
  };
}

function namedBy(leading: Term[], trailing: Term[], isPercent: boolean): Subject[] {
  const terms = [...leading, ...trailing];
  // "Support is the lower band" says which of the many levels it means.
  const namesOneLevel = terms.some(
    ({ subjects }) => subjects.length === 1 && PRICE_LEVELS.includes(subjects[0] ?? 'close'),
  );
  const all = subjectsOf(
    namesOneLevel ? terms.filter(({ subjects }) => subjects !== LEVELS) : terms,
  );
  const nearest = [leading.findLast(({ subjects }) => subjects[0] !== 'change'), ...trailing];
  const isSpecific = nearest.some((term) => term && !isGeneral(term.subjects[0]));
  // "The stock is 5 % above its average" is not about how much the stock moved.
  if (isPercent) return isSpecific ? all.filter((subject) => !isGeneral(subject)) : all;
  // What changed to an amount is the price.
  return all.includes('change') && !isSpecific ? [...all, 'close'] : all;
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
