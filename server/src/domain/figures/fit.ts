import type { ClaimSubject } from './claim-subject.ts';
import type { FactSubject } from './fact-subject.ts';
import { isSamePeriod } from './qualifiers.ts';
import { isGeneral, PRICE_LEVELS } from './subjects.ts';

/** How well a fact answers to what a sentence says its figure is. Higher is better. */
export const FIT = { NONE: 0, POSSIBLE: 1, MENTIONED: 2, NAMED: 3 } as const;

/** A precise figure needs less help from the words, since it seldom equals a fact by chance. */
export function fitOf(said: ClaimSubject, fact: FactSubject, isPrecise: boolean): number {
  if (!isSameMarket(said, fact, isPrecise) || !isSameSpan(said, fact)) return FIT.NONE;
  const { subjects } = fact;
  if (subjects.length === 0) return fitByWords(said, fact);
  if (subjects.some((subject) => said.named.includes(subject))) return FIT.NAMED;
  if (said.isLevel && subjects.some((one) => PRICE_LEVELS.includes(one))) return FIT.POSSIBLE;
  const isMentioned = subjects.some((subject) => said.mentioned.includes(subject));
  if (said.isFirm) return isMentioned && isPrecise ? FIT.POSSIBLE : FIT.NONE;
  // "Kestrel rose 5 %" names nothing, and can only be about the price.
  if (isMentioned || subjects.some(isGeneral)) return FIT.MENTIONED;
  if (said.isReported) return FIT.NONE;
  return isPrecise || (said.mentioned.length === 0 && !said.isMove) ? FIT.POSSIBLE : FIT.NONE;
}

/** A fact that the vocabulary has no word for is known by the words of its label. */
function fitByWords(said: ClaimSubject, { stems }: FactSubject): number {
  const shared = stems.filter((stem) => said.clause.includes(stem)).length;
  if (shared > 0) return FIT.MENTIONED + shared / stems.length;
  if (said.isPersonal) return FIT.MENTIONED;
  return said.isFirm || said.isMove ? FIT.NONE : FIT.POSSIBLE;
}

function isSameMarket(said: ClaimSubject, fact: FactSubject, isPrecise: boolean): boolean {
  const isAmong = (markets: readonly string[]) => fact.markets.some((one) => markets.includes(one));
  if (fact.markets.length === 0) {
    const couldBeMarkets = fact.subjects.some((one) => isGeneral(one) || one === 'average');
    return !said.isOfMarket || !couldBeMarkets || fact.isShareOfMove;
  }
  if (said.markets.length > 0) return isAmong(said.markets);
  return isAmong(said.mentionedMarkets) || (isPrecise && !said.isOfStock);
}

/** A week, and a year: they date or annualise an average or a volatility, and are not its span. */
const WEEK_DAYS = 5;
const YEAR_DAYS = 252;

function isSameSpan({ periods }: ClaimSubject, { period, subjects }: FactSubject): boolean {
  if (period === null) return true;
  const spans = subjects.includes('change')
    ? periods
    : periods.filter((days) => days > WEEK_DAYS && days !== YEAR_DAYS);
  return spans.length === 0 || spans.some((days) => isSamePeriod(days, period));
}
