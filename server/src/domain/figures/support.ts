import type { Fact } from '../facts/fact.ts';
import type { ClaimSubject } from './claim-subject.ts';
import type { Claim } from './claims.ts';
import { factSubject, type FactSubject } from './fact-subject.ts';
import { hasSignOf, valueAs } from './fact-value.ts';
import { FIT, fitOf } from './fit.ts';
import { quotedFit } from './quoted-figures.ts';
import { remembered } from './remembered.ts';
import { isPrecise, roundsTo, standsFor } from './tolerance.ts';
import type { WrittenFigure } from './written-figures.ts';

const subjectOfFact = remembered(factSubject);

/** A range that is wider than this share of its top holds too much to be a reading of one fact. */
const WIDEST_RANGE = 0.5;
/** These come in pairs, and a range of them gives both ends. */
const PAIRED: FactSubject['subjects'] = ['high', 'low', 'upperBand', 'lowerBand', 'noise'];

/** The fact that best supports one figure of a claim. A proposal counts only when no other does. */
export function supportFor<Known extends Fact>(
  figure: WrittenFigure,
  claim: Claim,
  said: ClaimSubject,
  facts: readonly Known[],
): Known | null {
  let best: { fact: Known; rank: number } | null = null;
  for (const fact of facts) {
    const fit =
      fact.unit === 'TEXT'
        ? quotedFit(figure, claim, said, fact)
        : valueFit(figure, claim, said, fact);
    if (fit === FIT.NONE) continue;
    const rank = fact.topic === 'PROPOSAL' ? fit / 10 : fit;
    if (!best || rank > best.rank) best = { fact, rank };
  }
  return best?.fact ?? null;
}

function valueFit(figure: WrittenFigure, claim: Claim, said: ClaimSubject, fact: Fact): number {
  const value = valueAs(figure, fact);
  if (value === null) return FIT.NONE;
  const size = Math.abs(value);
  const stands = standsFor(figure, claim.hedge, size);
  if (!(stands || isWithinRange(claim, fact, value)) || !hasSignOf(claim, figure, fact))
    return FIT.NONE;
  const rounds = stands && roundsTo(figure, size);
  const subject = subjectOfFact(fact);
  const fit = fitOf(said, subject, rounds && isPrecise(figure));
  if (fit === FIT.NONE) return fact.topic === 'PROPOSAL' && rounds ? proposalFit(said) : fit;
  if (!rounds && fit < FIT.MENTIONED && said.mentioned.length > 0) return FIT.NONE;
  // Between equals: the fact whose period is named, then the one that the figure rounds to.
  const hasPeriod = subject.period !== null && said.periods.length > 0;
  return fit + (hasPeriod ? 0.4 : 0) + (rounds ? 0.2 : 0);
}

/** A level to act on is said in many ways, but not as what the price is or did. */
function proposalFit({ isProposed }: ClaimSubject): number {
  return isProposed ? FIT.POSSIBLE : FIT.NONE;
}

function isWithinRange({ figures: [from, to] }: Claim, fact: Fact, value: number): boolean {
  if (!to || valueAs(from, fact) !== valueAs(to, fact)) return false;
  const ends = [from.amount * from.scale, to.amount * to.scale];
  const [low, high] = [Math.min(...ends), Math.max(...ends)];
  if (Math.abs(value) < low || Math.abs(value) > high || high - low > WIDEST_RANGE * high)
    return false;
  return !subjectOfFact(fact).subjects.some((subject) => PAIRED.includes(subject));
}
