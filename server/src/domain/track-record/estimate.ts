import { forOverlaps, type Evidence } from './evidence.ts';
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
  /** Of one call's value. */
  deviation: number;
}

/** A variance below this is rounding: every value is the same. */
const NO_SPREAD = 1e-18;

/**
 * How far symbols moved together is measured from the calls whose windows overlap (Hansen and Hodrick
 * 1980, over sums across symbols as in Driscoll and Kraay 1998). Few separate periods measure it
 * badly, which Student's t charges for, down to counting all that ran at one time as one call.
 */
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

  let [together, overlapping] = [0, 0];
  forOverlaps(cohorts, (a, b) => {
    together += (a.part - a.share * value) * (b.part - b.share * value);
    overlapping += a.share * b.share;
  });
  const periods = 1 / overlapping;
  const doubt = (student95(periods - 1) / Z_95) ** 2;
  const measurable = Number.isFinite(doubt) && variance > NO_SPREAD && together > 0;
  const measured = measurable ? variance / (together * doubt * (periods / (periods - 1))) : 0;
  const independent = Math.max(least, Math.min(measured, most));
  const deviation = independent > 1 ? Math.sqrt((variance * independent) / (independent - 1)) : 0;
  return { value, independent, deviation };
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
