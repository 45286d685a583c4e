import type { Detector, MoveStatistics } from './move.ts';

/** A move of this size is worth explaining, however volatile the instrument or the market. */
export const LARGE_MOVE = 0.07;
/** In standard errors. Returns have fat tails, so 2 alone would flag about a day a month. */
const UNUSUAL_SCORE = 3;
/** A smaller surprise counts when heavy trading confirms it, as it does after most reports. */
const UNUSUAL_SCORE_ON_VOLUME = 2;
const HEAVY_VOLUME_RATIO = 2;
/** The customary band of two deviations around the 20-day mean. */
export const PRICE_Z_THRESHOLD = 2;

type Figures = Omit<MoveStatistics, 'isAnomaly'>;
export type Trigger = 'SCORE' | 'SCORE_ON_VOLUME' | 'LARGE_MOVE' | 'PRICE_Z_SCORE';

/** Without a fit against a benchmark, the instrument's own volatility is the yardstick. */
export function surpriseOf({ abnormalScore, volatilityScore }: Figures): number | null {
  return abnormalScore ?? volatilityScore ?? null;
}

const exceeds = (value: number | null, limit: number) => value !== null && Math.abs(value) > limit;

const RULES: Record<Detector, [Trigger, (figures: Figures) => boolean][]> = {
  ABNORMAL_RETURN: [
    ['SCORE', (figures) => exceeds(surpriseOf(figures), UNUSUAL_SCORE)],
    [
      'SCORE_ON_VOLUME',
      (figures) =>
        exceeds(surpriseOf(figures), UNUSUAL_SCORE_ON_VOLUME) &&
        exceeds(figures.volumeRatio, HEAVY_VOLUME_RATIO),
    ],
    ['LARGE_MOVE', ({ change }) => exceeds(change, LARGE_MOVE)],
  ],
  PRICE_Z_SCORE: [['PRICE_Z_SCORE', ({ priceZScore }) => exceeds(priceZScore, PRICE_Z_THRESHOLD)]],
};

/** The first of the detector's rules that the day meets; null on an ordinary day. */
export function triggerOf(figures: Figures): Trigger | null {
  return RULES[figures.detector].find(([, isMet]) => isMet(figures))?.[0] ?? null;
}
