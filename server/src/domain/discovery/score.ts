import type { Outlook } from '../decisions/depths.ts';
import type { Formation, PriceMeasures } from './price-measures.ts';
import {
  FILTERS,
  SCORE_PARTS,
  type Candidate,
  type Ranking,
  type ScorePartKind,
} from './ranking.ts';
import type { Measured } from './survey.ts';

/** A shorter outlook leans on the more recent stretch. These were chosen, not fitted. */
export const FORMATION_WEIGHTS: Record<Outlook, { threeMonths: number; sixMonths: number }> = {
  DAY: { threeMonths: 0.7, sixMonths: 0.3 },
  WEEK: { threeMonths: 0.5, sixMonths: 0.5 },
  MONTH: { threeMonths: 0.3, sixMonths: 0.7 },
};

const MAX_POINTS = 100 / SCORE_PARTS.length;

const monthly = ({ change }: Formation, months: number) => (1 + change) ** (1 / months) - 1;

function valuesOf(measures: PriceMeasures, outlook: Outlook): Record<ScorePartKind, number> {
  const { threeMonths: three, sixMonths: six, nearHigh, volatility } = measures;
  const weights = FORMATION_WEIGHTS[outlook];
  const blend = (ofThree: number, ofSix: number) =>
    weights.threeMonths * ofThree + weights.sixMonths * ofSix;
  const momentum = blend(monthly(three, 3), monthly(six, 6));
  return {
    // Jegadeesh and Titman (1993).
    MOMENTUM: momentum,
    // Da, Gurun and Warachka (2014), without their sign of the return: a smooth fall is no merit.
    SMOOTHNESS: blend(three.upLessDown, six.upLessDown),
    // George and Hwang (2004).
    NEAR_HIGH: nearHigh,
    // Barroso and Santa-Clara (2015), for one share instead of a portfolio.
    SCALED_MOMENTUM: (12 * momentum) / volatility,
  };
}

/** Values that differ only by the order of their arithmetic are a tie. */
const TIE = 1e-12;

/** The share of the others that it beats, with a tie as half. Alone, it stands in the middle. */
function standing(value: number, all: number[]): number {
  if (all.length === 1) return 0.5;
  const beaten = all.filter((other) => other < value - TIE).length;
  const tied = all.filter((other) => Math.abs(other - value) <= TIE).length - 1;
  return (beaten + tied / 2) / (all.length - 1);
}

/** Best first. Of two equal scores, the greater momentum leads. */
export function rankCompanies(passed: readonly Measured[], outlook: Outlook): Candidate[] {
  const valued = passed.map((one) => ({ ...one, values: valuesOf(one.measures, outlook) }));
  const columns = SCORE_PARTS.map((kind) => ({
    kind,
    all: valued.map(({ values }) => values[kind]),
  }));
  return valued
    .toSorted((a, b) => b.values.MOMENTUM - a.values.MOMENTUM)
    .map(({ company, measures, values }) => {
      const parts = columns.map(({ kind, all }) => ({
        kind,
        value: values[kind],
        points: MAX_POINTS * standing(values[kind], all),
        maxPoints: MAX_POINTS,
      }));
      return {
        ...company,
        parts,
        score: parts.reduce((sum, { points }) => sum + points, 0),
        threeMonthReturn: measures.threeMonths.change,
        sixMonthReturn: measures.sixMonths.change,
        volatility: measures.volatility,
      };
    })
    .toSorted((a, b) => (Math.abs(a.score - b.score) <= TIE ? 0 : b.score - a.score))
    .map((candidate, index) => ({ ...candidate, rank: index + 1 }));
}

export function uncheckedAmong(candidates: readonly Candidate[]): Ranking['unchecked'] {
  return FILTERS.map((filter) => ({
    filter,
    symbols: candidates.filter((one) => one.unchecked.includes(filter)).map((one) => one.symbol),
  })).filter(({ symbols }) => symbols.length > 0);
}
