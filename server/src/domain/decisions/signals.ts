import { mean } from 'simple-statistics';
import type { Fact } from '../facts/fact.ts';
import { factOf, writtenFigure } from '../facts/fact-reading.ts';
import type { Stance } from './report.ts';

/** One observation of a rule, with the way it points. */
export interface Signal {
  stance: Stance;
  text: string;
}

/** Reads one figure as low, middling or high. */
export interface Threshold {
  key: string;
  /** The ends belong to the middle, which is neutral. */
  between: [low: number, high: number];
  highIs: Exclude<Stance, 'NEUTRAL'>;
  /** `{}` stands for the figure. */
  says: string;
  means: [low: string, middle: string, high: string];
}

const STANCE_SIGNS: Record<Stance, number> = { BULLISH: 1, NEUTRAL: 0, BEARISH: -1 };

/** Neutral within the margin on either side of zero. */
export function stanceOf(score: number, margin: number): Stance {
  if (Math.abs(score) < margin) return 'NEUTRAL';
  return score > 0 ? 'BULLISH' : 'BEARISH';
}

export function toHundredths(value: number): number {
  return Math.round(value * 100) / 100;
}

/** A figure that is unknown gives no signal, so it counts neither for nor against. */
export function thresholdSignals(
  thresholds: readonly Threshold[],
  facts: readonly Fact[],
): Signal[] {
  return thresholds.flatMap(({ key, between: [low, high], highIs, says, means }) => {
    const fact = factOf(facts, key);
    if (!fact || fact.value === null) return [];
    const side = Number(fact.value > high) - Number(fact.value < low);
    const text = `${says.replace('{}', writtenFigure(fact) ?? '')}: ${means[side + 1]}.`;
    return [{ stance: stanceOf(side * STANCE_SIGNS[highIs], 1), text }];
  });
}

/** A lead of one vote in four: less than that is a split. */
const LEAN_MARGIN = 0.25;

/** Even unanimous signals are only rules of thumb, so confidence runs from 0.3 to 0.7. */
const LEAST_CONFIDENCE = 0.3;
const CONFIDENCE_RANGE = 0.4;

/** One vote each. Only their balance counts, never their number; those that agree come first. */
export function weighSignals(signals: readonly Signal[], stale: boolean) {
  const score = signals.length > 0 ? mean(signals.map(({ stance }) => STANCE_SIGNS[stance])) : 0;
  const stance = stanceOf(score, LEAN_MARGIN);
  const confidence = (LEAST_CONFIDENCE + CONFIDENCE_RANGE * Math.abs(score)) / (stale ? 2 : 1);
  const rank = (signal: Signal) => {
    if (signal.stance === 'NEUTRAL') return 2;
    return signal.stance === stance ? 0 : 1;
  };
  const ranked = signals.toSorted((a, b) => rank(a) - rank(b));
  return { stance, confidence: toHundredths(confidence), ranked };
}
