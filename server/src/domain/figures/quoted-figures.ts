import type { Fact } from '../facts/fact.ts';
import { remembered } from '../work/remembered.ts';
import { withSubjects, type ClaimSubject } from './claim-subject.ts';
import { claimsIn, type Claim } from './claims.ts';
import { directionOf } from './direction.ts';
import { FIT } from './fit.ts';
import { isGeneral } from './subjects.ts';
import { isPrecise, roundsTo, standsFor } from './tolerance.ts';
import type { WrittenFigure } from './written-figures.ts';

const claimsOfFact = remembered(({ text }: Fact) => withSubjects(claimsIn(text ?? '').claims));

/** So many characters alike on the two sides of a figure make a quotation. */
const QUOTED_CHARACTERS = 12;

/** Whether one of a source's figures may be used at all. */
export type SourceFilter = (fact: Fact, original: WrittenFigure, claim: Claim) => boolean;

/** How well a figure in a headline, an article or a post supports the same figure in prose. */
export function quotedFit(
  figure: WrittenFigure,
  claim: Claim,
  said: ClaimSubject,
  fact: Fact,
  admits?: SourceFilter,
): number {
  let best: number = FIT.NONE;
  for (const [source, sourceSaid] of claimsOfFact(fact)) {
    for (const original of source.figures) {
      if (!isSameUnit(figure, original)) continue;
      const size = original.amount * original.scale;
      const isRepeated = claim.hedge === source.hedge && roundsTo(figure, size);
      if (!isRepeated && !standsFor(figure, claim.hedge, size)) continue;
      if (signOf(claim, figure) * signOf(source, original) < 0) continue;
      if (admits && !admits(fact, original, source)) continue;
      if (isRepeated && isQuotation(claim, source)) return FIT.NAMED + 1;
      best = Math.max(best, paraphraseFit(figure, said, sourceSaid));
    }
  }
  return best;
}

function isSameUnit(figure: WrittenFigure, original: WrittenFigure): boolean {
  if (figure.unit === 'MONEY' && original.unit === 'MONEY') {
    // A source's bare $ is the US dollar, the first that it can mean.
    return figure.currencies.includes(original.currencies[0] ?? '');
  }
  const units = [figure.unit, original.unit];
  const dropsUnit =
    units.includes('NONE') && (units.includes('POINTS') || original.unit === 'MONEY');
  return figure.unit === original.unit || dropsUnit;
}

function signOf({ before, direction, saidNegative }: Claim, { sign, unit }: WrittenFigure): number {
  if (sign !== 0) return sign;
  if (unit === 'PERCENT' || unit === 'POINTS') return direction;
  if (saidNegative) return -1;
  // "Shed $5 billion" is a fall, and "fell to a value of $5 billion" has no sign.
  return /\b(?:to|at|of|from|is|was|worth|a) +$/u.test(before) ? 0 : directionOf(before, '');
}

function isQuotation(claim: Claim, source: Claim): boolean {
  const before = source.opening.slice(-QUOTED_CHARACTERS);
  const after = source.ending.slice(0, QUOTED_CHARACTERS);
  return before + after !== '' && claim.opening.endsWith(before) && claim.ending.startsWith(after);
}

/** A headline's "sales rose 5 %" does not support "the margin is 5 %". */
function paraphraseFit(figure: WrittenFigure, said: ClaimSubject, source: ClaimSubject): number {
  const sharesSubject = said.named.some((subject) => source.mentioned.includes(subject));
  if (sharesSubject) return FIT.MENTIONED;
  if (said.isReported || !said.isFirm) return FIT.POSSIBLE;
  if (source.isFirm) return FIT.NONE;
  const isBothOfPrice = said.named.some(isGeneral) && (source.isMove || figure.unit === 'MONEY');
  const isDistinct = isPrecise(figure) || figure.scale > 1;
  return isBothOfPrice || isDistinct ? FIT.POSSIBLE : FIT.NONE;
}
