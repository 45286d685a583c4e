import { DateTime } from 'luxon';
import { RefusedError } from '../failures/refusals.ts';
import { clamp } from '../numbers/clamp.ts';
import { SECOND_MS, type Instant } from '../time/instant.ts';

export type ClockStep = 'DAY' | 'WEEK' | 'MONTH';

/** Market time stood at `position` at the real time `markedAt`. */
export interface ClockMark {
  position: Instant;
  markedAt: Instant;
}

/**
 * How far market time may run past its last stored mark. One bound serves a running server and a
 * stopped one alike, so a restart can work out the latest time that was ever shown.
 */
export const MAX_RUN_ON_MS = 30 * SECOND_MS;

export function marketTimeAt({ position, markedAt }: ClockMark, realNow: Instant): Instant {
  return position + clamp(realNow - markedAt, 0, MAX_RUN_ON_MS);
}

const LENGTHS = { DAY: { days: 1 }, WEEK: { weeks: 1 }, MONTH: { months: 1 } };

const writeUtc = (at: Instant) =>
  `${DateTime.fromMillis(at, { zone: 'UTC' }).toFormat('yyyy-MM-dd HH:mm')} UTC`;

/** On the UTC calendar. A month from 31 January ends on the last day of February. */
export function stepFrom(position: Instant, step: ClockStep, realNow: Instant): Instant {
  const next = DateTime.fromMillis(position, { zone: 'UTC' }).plus(LENGTHS[step]);
  if (next.toMillis() <= realNow) return next.toMillis();
  throw new RefusedError(
    `A ${step.toLowerCase()} on would be ${writeUtc(next.toMillis())}, and market time cannot pass the real time.`,
  );
}

/** A step, or the instant to go to. */
export type ClockMove = ClockStep | Instant;

export function moveFrom(position: Instant, move: ClockMove, realNow: Instant): Instant {
  if (typeof move === 'string') return stepFrom(position, move, realNow);
  if (move < position)
    throw new RefusedError(`Market time is already past ${writeUtc(move)}, and never goes back.`);
  if (move > realNow)
    throw new RefusedError(
      `${writeUtc(move)} is yet to come, and market time cannot pass the real time.`,
    );
  return move;
}
