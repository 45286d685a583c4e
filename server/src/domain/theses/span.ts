import { closeAhead } from '../market/calendar.ts';
import type { Instrument } from '../market/instrument.ts';
import { sessionOf } from '../market/sessions.ts';
import type { Day } from '../time/day.ts';
import type { Instant } from '../time/instant.ts';

/** A month: the longest outlook, and the span for which a confidence is stated. */
export const WATCHED_SESSIONS = 21;

export type CloseReason = 'REPLACED' | 'EXPIRED' | 'SOLD';

/** One position in the symbol, from flat to flat. */
export interface Stake {
  from: Day;
  /** Null while it is held. */
  to: Day | null;
  /** An order of this decision bought some of it. */
  boughtOnIt: boolean;
}

/** How long a decision is open. `Infinity` is for as long as a position is held. */
export interface Span {
  /** For the stop and the target. */
  until: Instant;
  /** For the conditions: never later than `until`. */
  conditionsUntil: Instant;
  /** What ends it at `until`. */
  reason: CloseReason;
}

interface Course {
  instrument: Instrument;
  asOf: Instant;
  /** The `asOf` of the next decision on the symbol; null with none. */
  replacedAt: Instant | null;
  stakes: readonly Stake[];
}

export function lastWatchedDay(instrument: Instrument, asOf: Instant): Day {
  return closeAhead(instrument, asOf, WATCHED_SESSIONS);
}

export function spanOf({ instrument, asOf, replacedAt, stakes }: Course): Span {
  const closeOf = (day: Day | null) =>
    day === null ? Infinity : sessionOf(instrument, day).closesAt;
  const heldUntil = (some: readonly Stake[]) => Math.max(...some.map(({ to }) => closeOf(to)));
  const lastDay = lastWatchedDay(instrument, asOf);
  const expiry = closeOf(lastDay);
  const lapse = Math.max(expiry, heldUntil(stakes.filter(({ from }) => from <= lastDay)));
  const conditionsUntil = Math.min(lapse, replacedAt ?? Infinity);
  // A later HOLD has no stop, and must not leave the position without one.
  const until = Math.max(conditionsUntil, heldUntil(stakes.filter((stake) => stake.boughtOnIt)));
  const reason = until === replacedAt ? 'REPLACED' : until === expiry ? 'EXPIRED' : 'SOLD';
  return { until, conditionsUntil, reason };
}
