import { HOURS_PER_DAY } from './calendar.ts';
import { drawsFor } from './draws.ts';
import type { Schedule } from './events.ts';

interface WalkDay {
  /** In logarithms, on each hour from midnight to midnight: 25 values. */
  levels: number[];
  close: number;
  /** How busy the day is, around 1. It scales the steps, and gives returns their fat tails. */
  pace: number;
}

export type Walk = (dayNumber: number) => WalkDay;

export interface WalkTerms {
  /** Walks with one key take the same steps. */
  key: string;
  /** The pull back to zero, which keeps prices plausible for decades. */
  halfLifeDays: number;
  dailyDeviation(dayNumber: number): number;
  schedule?: Schedule;
}

const PACE_SPREAD = 0.35;
/** Noise is hushed on the day of a jump, so that the close agrees with the headline. */
const JUMP_DAY_NOISE = 0.5;
/** A uniform step of this reach gives a day of 24 steps a deviation of 1, and a near-normal shape. */
const STEP_REACH = Math.sqrt(3 / HOURS_PER_DAY);

/** A sequence from day 0 on, each day made once and only after those before it. */
export function dayByDay<Value>(
  make: (dayNumber: number, previous: Value | undefined) => Value,
): (dayNumber: number) => Value {
  const made: Value[] = [];
  return (dayNumber) => {
    while (made.length <= dayNumber) made.push(make(made.length, made.at(-1)));
    const value = made[dayNumber];
    if (value === undefined) throw new RangeError(`The demo market has no day ${dayNumber}.`);
    return value;
  };
}

/** A mean-reverting random walk in hourly steps, from zero. */
export function createWalk(terms: WalkTerms): Walk {
  const draws = drawsFor(terms.key, 'walk');
  const kept = 0.5 ** (1 / (terms.halfLifeDays * HOURS_PER_DAY));
  return dayByDay<WalkDay>((dayNumber, previous) => {
    const event = terms.schedule?.(dayNumber);
    const pace = Math.exp(draws.between(-PACE_SPREAD, PACE_SPREAD));
    const noise = event?.jump ? JUMP_DAY_NOISE : pace;
    const reach = STEP_REACH * terms.dailyDeviation(dayNumber) * noise;
    let level = previous?.close ?? 0;
    const levels = [level];
    for (let hour = 0; hour < HOURS_PER_DAY; hour++) {
      level = level * kept + draws.between(-reach, reach) + (hour === event?.hour ? event.jump : 0);
      levels.push(level);
    }
    return { levels, close: level, pace };
  });
}
