import type { Fact } from '../facts/fact.ts';
import type { Claim } from './claims.ts';
import { speaksOfFall } from './direction.ts';
import type { WrittenFigure } from './written-figures.ts';

/** The fact's value in the figure's unit; null when it cannot be written in that unit. */
export function valueAs(figure: WrittenFigure, fact: Fact): number | null {
  const { value, unit, label, currency } = fact;
  if (value === null) return null;
  const isFraction = unit === 'CHANGE' || unit === 'FRACTION';
  switch (figure.unit) {
    case 'MONEY':
      return unit === 'MONEY' && figure.currencies.includes(currency ?? '') ? value : null;
    case 'PERCENT':
      if (isFraction) return 100 * value;
      return /per ?cent|yield/iu.test(label) ? value : null;
    case 'MULTIPLE':
      return unit === 'NUMBER' ? value : null;
    case 'POINTS':
      return isFraction ? 100 * value : value;
    case 'NONE':
      if (unit !== 'FRACTION') return isFraction ? null : value;
      // A confidence is said as 0.57, and a yield as 4.27.
      if (figure.amount < 1) return value;
      return figure.decimals > 0 ? 100 * value : null;
  }
}

/** "The change is 5 %" says that it rose, where "it moved 5 %" does not say. */
const STATED_CHANGE =
  /\b(?:change|return(?:ed)?|performance)\b.*\b(?:is|was|of|at) +$|returned +$|: +$/u;

/** Whether the figure's sign, or the words that stand for one, agree with the fact's. */
export function hasSignOf(claim: Claim, figure: WrittenFigure, fact: Fact): boolean {
  const sign = Math.sign(fact.value ?? 0);
  if (sign === 0) return true;
  const label = fact.label.toLowerCase();
  // A loss or a drawdown may be held, and written, with either sign.
  if (/\b(?:loss|drawdown)\b/u.test(label) && fact.unit !== 'MONEY') {
    return figure.sign !== 1 && (claim.direction !== 1 || figure.sign === -1);
  }
  if (figure.sign !== 0) return figure.sign === sign || isBand(fact);
  const words = () => `${claim.opening} ${claim.ending}`;
  if (fact.unit === 'CHANGE' || /\bchange\b/u.test(label)) {
    if (claim.direction !== 0) return claim.direction === sign;
    return sign > 0 || !STATED_CHANGE.test(claim.before) || speaksOfFall(words());
  }
  if (sign > 0) return !claim.saidNegative || !canBeNegative(fact);
  return (
    claim.saidNegative ||
    claim.direction < 0 ||
    /score|deviation/u.test(label) ||
    claim.figures[0].sign < 0
  );
}

function isBand({ unit, label }: Fact): boolean {
  return unit === 'FRACTION' && label.includes('±');
}

function canBeNegative({ topic, label }: Fact): boolean {
  if (topic === 'TRADER')
    return /result|profit|p&l/iu.test(label) && !/loss|trades with/iu.test(label);
  return /income|margin|flow|return|macd/iu.test(label);
}
