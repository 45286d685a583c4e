import type { Fact } from '../facts/fact.ts';
import type { ClaimSubject } from './claim-subject.ts';
import type { Claim } from './claims.ts';
import { factSubject } from './fact-subject.ts';
import { hasSignOf, valueAs } from './fact-value.ts';
import { FIT, fitOf } from './fit.ts';
import { quotedFit, type SourceFilter } from './quoted-figures.ts';
import type { Subject } from './subjects.ts';
import { isPrecise, roundsTo, standsFor } from './tolerance.ts';
import type { WrittenFigure } from './written-figures.ts';

/** A range that is wider than this share of its top holds too much to be a reading of one fact. */
const WIDEST_RANGE = 0.5;
const WIDEST_PRICE_RANGE = 0.1;
/** These come in pairs, and a range of them gives both ends. */
const PAIRED: readonly Subject[] = ['high', 'low', 'upperBand', 'lowerBand', 'noise'];
/** These words may be the instrument's own name, as in "the VIX rose 20 %" and "Target fell". */
const MAY_BE_INSTRUMENT: readonly Subject[] = ['vix', 'yield', 'target'];
/** Less than one step of fit. They only choose between facts that fit alike. */
const TIE_BREAKS = { period: 0.4, rounding: 0.2 };
/** Puts the best proposal behind the weakest fact. */
const PROPOSAL_WEIGHT = 0.1;

/** The fact that best supports one figure of a claim. */
export function supportFor<Known extends Fact>(
  figure: WrittenFigure,
  claim: Claim,
  subject: ClaimSubject,
  facts: readonly Known[],
  admits?: SourceFilter,
): Known | null {
  const said = withoutOwnName(figure, subject, facts);
  let best: { fact: Known; rank: number } | null = null;
  for (const fact of facts) {
    const fit =
      fact.unit === 'TEXT'
        ? quotedFit(figure, claim, said, fact, admits)
        : valueFit(figure, claim, said, fact);
    const rank = fact.topic === 'PROPOSAL' ? PROPOSAL_WEIGHT * fit : fit;
    if (rank > (best?.rank ?? FIT.NONE)) best = { fact, rank };
  }
  return best?.fact ?? null;
}

/** A name that no fact is about may be the instrument's own: a gauge, or "Realty Income". */
function withoutOwnName(
  figure: WrittenFigure,
  said: ClaimSubject,
  facts: readonly Fact[],
): ClaimSubject {
  const isCopied = said.isMove && figure.decimals >= 2 && isPrecise(figure);
  if (isCopied && facts.some(({ topic }) => topic === 'MOVE') && said.markets.length === 0) {
    return { ...said, named: [...said.named, 'change'] };
  }
  const name = said.named.find((subject) => MAY_BE_INSTRUMENT.includes(subject));
  if (!name && said.markets.length === 0) return said;
  const others = facts
    .filter(
      ({ topic, key, value }) =>
        value !== null && (topic === 'MARKET' || /^(?:benchmark|target)/u.test(key)),
    )
    .map(factSubject);
  const isOwnName = name && said.isMove && !others.some(({ subjects }) => subjects.includes(name));
  return {
    ...said,
    named: isOwnName ? [...said.named, 'change', 'close'] : said.named,
    isOfMarket: others.some(({ markets }) => markets.some((one) => said.markets.includes(one))),
  };
}

function valueFit(figure: WrittenFigure, claim: Claim, said: ClaimSubject, fact: Fact): number {
  const value = valueAs(figure, fact);
  if (value === null) return FIT.NONE;
  const size = Math.abs(value);
  const stands = standsFor(figure, claim.hedge, size);
  if (!stands && !isWithinRange(claim, said, fact, size)) return FIT.NONE;
  if (!hasSignOf(claim, figure, fact)) return FIT.NONE;
  const rounds = stands && roundsTo(figure, size);
  const subject = factSubject(fact);
  const fit = fitOf(said, subject, rounds && isPrecise(figure));
  if (fact.topic === 'PROPOSAL' && subject.subjects.length === 0) {
    // A level to act on is said in many ways, but never as what the price is or did.
    const isCondition = said.isProposed || claim.hedge !== 'EXACT' || !said.isFirm;
    return rounds && isCondition ? FIT.POSSIBLE : FIT.NONE;
  }
  if (fit === FIT.NONE || (!rounds && fit < FIT.MENTIONED && said.mentioned.length > 0))
    return FIT.NONE;
  const hasPeriod = subject.period !== null && said.periods.length > 0;
  return fit + (hasPeriod ? TIE_BREAKS.period : 0) + (rounds ? TIE_BREAKS.rounding : 0);
}

/** "Up 24-25 %" is a reading of 24.37 %. Ends with cents or many digits are figures of their own. */
function isWithinRange({ figures }: Claim, said: ClaimSubject, fact: Fact, size: number): boolean {
  const [from, to] = figures;
  if (!to || valueAs(from, fact) !== valueAs(to, fact)) return false;
  const ends = [from.amount * from.scale, to.amount * to.scale];
  const [low, high] = [Math.min(...ends), Math.max(...ends)];
  const widest = to.unit === 'MONEY' && to.scale === 1 ? WIDEST_PRICE_RANGE : WIDEST_RANGE;
  if (size < low || size > high || high - low > widest * high) return false;
  if (figures.some(({ decimals }) => decimals > 1)) return false;
  return ![...said.mentioned, ...factSubject(fact).subjects].some((one) => PAIRED.includes(one));
}
