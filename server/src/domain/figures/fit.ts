import type { ClaimSubject } from './claim-subject.ts';
import type { FactSubject } from './fact-subject.ts';
import { isSamePeriod } from './qualifiers.ts';
import { isGeneral } from './subjects.ts';

/** How well a fact answers to what a sentence says its figure is. Higher is better. */
export const FIT = { NONE: 0, POSSIBLE: 1, MENTIONED: 2, NAMED: 3 } as const;

/** A precise figure needs less help from the words, since it seldom equals a fact by chance. */
export function fitOf(said: ClaimSubject, fact: FactSubject, isPrecise: boolean): number {
  if (!isSameMarket(said, fact, isPrecise) || !isSameSpan(said, fact)) return FIT.NONE;
  const { subjects } = fact;
  if (subjects.length === 0) {
    const namesAnother = said.isFirm && !said.named.some(isGeneral);
    return isPrecise || !namesAnother ? FIT.POSSIBLE : FIT.NONE;
  }
  if (subjects.some((subject) => said.named.includes(subject))) return FIT.NAMED;
  const isMentioned = subjects.some((subject) => said.mentioned.includes(subject));
  if (said.isFirm) return isMentioned && isPrecise ? FIT.POSSIBLE : FIT.NONE;
  if (isMentioned) return FIT.MENTIONED;
  // "Kestrel rose 5 %" names nothing, and can only be about the price.
  if (subjects.some(isGeneral)) return FIT.MENTIONED;
  return isPrecise || (said.mentioned.length === 0 && !said.isMove) ? FIT.POSSIBLE : FIT.NONE;
}

function isSameMarket(said: ClaimSubject, fact: FactSubject, isPrecise: boolean): boolean {
  const isAmong = (markets: readonly string[]) => fact.markets.some((one) => markets.includes(one));
  if (fact.markets.length === 0) {
    const couldBeMarkets = fact.subjects.some((one) => isGeneral(one) || one === 'average');
    return said.markets.length === 0 || !couldBeMarkets || fact.isShareOfMove;
  }
  if (said.markets.length > 0) return isAmong(said.markets);
  return isAmong(said.mentionedMarkets) || (isPrecise && !said.isOfStock);
}

function isSameSpan({ periods }: ClaimSubject, { period, subjects }: FactSubject): boolean {
  if (period === null) return true;
  // "Today" and "a year" date or annualise an average or a volatility, and do not give its span.
  const spans = subjects.includes('change')
    ? periods
    : periods.filter((days) => days > 5 && days !== 252);
  return spans.length === 0 || spans.some((days) => isSamePeriod(days, period));
}
