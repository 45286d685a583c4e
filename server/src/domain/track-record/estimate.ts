import { clamp } from '../numbers/clamp.ts';
import { swingOf, type Evidence } from './evidence.ts';
import { student95, Z_95 } from './student.ts';

export interface Interval {
  low: number;
  high: number;
}

export interface Estimate {
  value: number;
  /** 95 %. Null for a mean of fewer than two independent calls. */
  interval: Interval | null;
  /** How many independent calls would say as much. */
  independent: number;
  /** The number of separate periods, where that holds `independent` down; else null. */
  limitingPeriods: number | null;
  /** Of one call's value. */
  deviation: number;
}

/** A variance below this is rounding: every value is the same. */
const NO_SPREAD = 1e-18;

/** Of two stocks' alphas. It counts as one more period, which steadies a short record's own. */
const USUAL_CORRELATION = 0.1;

/**
 * Between what the calls are worth apart and as one, by how far symbols moved together. Few separate
 * periods measure that badly, which Student's t charges for, down to counting each period as one call.
 */
function independentOf({ most, least, swings }: Evidence<unknown>, swing: number): number {
  const doubt = (student95(least - 1) / Z_95) ** 2;
  const range = swings.asOne - swings.apart;
  if (range < NO_SPREAD || !Number.isFinite(doubt)) return least;
  const measured = clamp((swing - swings.apart) / range, 0, 1);
  const correlation = (measured * (least - 1) + USUAL_CORRELATION) / least;
  const variance = (1 - correlation) / most + correlation / least;
  return Math.max(1 / (variance * doubt), least);
}

function summarize<Call>(evidence: Evidence<Call>, valueOf: (call: Call) => number) {
  const { weight, most, least } = evidence;
  let [total, squares] = [0, 0];
  const cohorts = evidence.cohorts.map(({ from, to, observations, weight: share }) => {
    let own = 0;
    for (const observation of observations) {
      const { calls } = observation;
      const value = calls.reduce((sum, call) => sum + valueOf(call), 0) / calls.length;
      own += observation.weight * value;
      squares += observation.weight * value ** 2;
    }
    total += own;
    return { from, to, share: share / weight, part: own / weight };
  });
  const value = total / weight;
  const variance = Math.max(squares / weight - value ** 2, 0);

  const swing = swingOf(
    cohorts.map(({ from, to, share, part }) => ({ from, to, residual: part - share * value })),
  );
  const independent = variance > NO_SPREAD ? independentOf(evidence, swing / variance) : least;
  const limitingPeriods = independent < most / 2 ? Math.round(least) : null;
  const deviation = independent > 1 ? Math.sqrt((variance * independent) / (independent - 1)) : 0;
  return { value, independent, limitingPeriods, deviation };
}

/** The evidence must hold a call. */
export function meanOf<Call>(evidence: Evidence<Call>, valueOf: (call: Call) => number): Estimate {
  const summary = summarize(evidence, valueOf);
  const { value, independent, deviation } = summary;
  const reach = (student95(independent - 1) * deviation) / Math.sqrt(independent);
  const interval = Number.isFinite(reach) ? { low: value - reach, high: value + reach } : null;
  return { ...summary, interval };
}

/** With Wilson's interval, which stays within 0 and 1 and is wide after a few hits in a row. */
export function rateOf<Call>(evidence: Evidence<Call>, isHit: (call: Call) => boolean): Estimate {
  const summary = summarize(evidence, (call) => Number(isHit(call)));
  const value = Math.min(summary.value, 1);
  const pull = Z_95 ** 2 / summary.independent;
  const middle = (value + pull / 2) / (1 + pull);
  const reach = Math.sqrt(pull * value * (1 - value) + pull ** 2 / 4) / (1 + pull);
  const interval = { low: Math.max(middle - reach, 0), high: Math.min(middle + reach, 1) };
  return { ...summary, value, interval };
}
