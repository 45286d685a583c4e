import { probit } from 'simple-statistics';
import type { Work } from '../work/work.ts';

/** Neighbouring cases are summed into about this many runs, whose spread shows their dependence. */
const RUNS = 40;
const NEGLIGIBLE = 1e-9;

/** One case's part in a score whose mean is zero for a trader without the habit. */
interface Contribution {
  value: number;
  /** If cases were independent. */
  variance: number;
  /** Neighbours with the same one are never parted. */
  cluster: unknown;
}

/**
 * The score in standard errors, for cases in the order of time. Where runs of cases vary more than
 * single ones would explain, the error is widened by as much, so dependence only weakens evidence.
 */
function strengthOf(cases: readonly Contribution[]): number {
  const runs: { sum: number; count: number }[] = [];
  let [score, squares, independent] = [0, 0, 0];
  for (const [index, { value, variance, cluster }] of cases.entries()) {
    let run = runs.at(-1);
    if (!run || (run.count >= cases.length / RUNS && cluster !== cases[index - 1]?.cluster))
      runs.push((run = { sum: 0, count: 0 }));
    run.sum += value;
    run.count += 1;
    score += value;
    squares += value ** 2;
    independent += variance;
  }
  if (runs.length < 2 || independent < NEGLIGIBLE) return 0;
  const mean = score / cases.length;
  const ofRuns = runs.reduce((total, { sum, count }) => total + (sum - mean * count) ** 2, 0);
  const ofCases = Math.max(squares - score * mean, NEGLIGIBLE);
  const dependence = Math.max(1, (ofRuns * runs.length) / (runs.length - 1) / ofCases);
  return score / Math.sqrt(independent * dependence);
}

export interface Pair {
  exposed: boolean;
  response: number;
  /** Cases are compared only within one. */
  stratum: number;
  cluster: unknown;
}

/** How strongly the response is higher in the exposed cases: a stratified score test. */
export function* associationOf(pairs: readonly Pair[]): Work<number> {
  const strata = new Map<
    number,
    { count: number; exposed: number; sum: number; squares: number }
  >();
  for (const { exposed, response, stratum } of pairs) {
    const totals = strata.get(stratum) ?? { count: 0, exposed: 0, sum: 0, squares: 0 };
    strata.set(stratum, totals);
    totals.count += 1;
    totals.exposed += Number(exposed);
    totals.sum += response;
    totals.squares += response ** 2;
    yield;
  }
  const cases: Contribution[] = [];
  for (const { exposed, response, stratum, cluster } of pairs) {
    const totals = strata.get(stratum);
    if (!totals || totals.count < 2) continue;
    const [share, mean] = [totals.exposed / totals.count, totals.sum / totals.count];
    const spread = (totals.squares - totals.count * mean ** 2) / (totals.count - 1);
    const value = (Number(exposed) - share) * (response - mean);
    cases.push({ value, variance: share * (1 - share) * spread, cluster });
    yield;
  }
  return strengthOf(cases);
}

/** Makes a function that gives a value's place among these, from 0 to 1. Ties share the middle. */
export function rankAmong(values: readonly number[]): (value: number) => number {
  const sorted = Float64Array.from(values).toSorted();
  const ranks = new Map<number, number>();
  let first = 0;
  for (const [index, value] of sorted.entries()) {
    if (value === sorted[index + 1]) continue;
    ranks.set(value, (first + index + 1) / 2 / sorted.length);
    first = index + 1;
  }
  return (value) => ranks.get(value) ?? 0.5;
}

/** What chance alone would give for a sum of readings from 0 to 1. */
export interface Expectation {
  expected: number;
  variance: number;
}

/** Partial readings vary less than counts, but a sum of few is still skewed. */
const LEAST_DISPERSION = 0.3;
const LEAST_EXPECTED = 0.1;

/** In standard errors: the signed root of the quasi-Poisson deviance, which stays true for small sums. */
export function excessOf({ observed, ...chance }: Expectation & { observed: number }): number {
  const expected = Math.max(chance.expected, LEAST_EXPECTED);
  const gain = observed > 0 ? observed * Math.log(observed / expected) : 0;
  const deviance = Math.max(2 * (gain - (observed - expected)), 0);
  const dispersion = Math.max(chance.variance / expected, LEAST_DISPERSION);
  return Math.sign(observed - expected) * Math.sqrt(deviance / dispersion);
}

/** Keeps a few small parts that agree from counting as proof. */
const LEAST_SQUARES = 0.5;

/** A total in standard errors, going by its own independent parts. */
export const leanOf = (total: number, parts: readonly number[]) =>
  total / Math.sqrt(parts.reduce((squares, part) => squares + part ** 2, LEAST_SQUARES));

/** The chance of a false finding for one habit. It is shared among that habit's tests. */
const FALSE_FINDINGS = 0.0125;

export const anyConvinces = (strengths: number[]) =>
  Math.max(...strengths) >= probit(1 - FALSE_FINDINGS / strengths.length);

export const shareOf = (part: number, whole: number) => (whole === 0 ? null : part / whole);
