import { DAY_MS, MINUTE_MS, SECOND_MS, type Instant } from '../time/instant.ts';
import type { Rules } from './lessons.ts';
import type { LimitKind } from './limits.ts';

/** How long a request counts against each limit. */
export const COUNTS_FOR_MS: Record<LimitKind, number> = {
  // Renewed while the request is in flight, so this is how long a killed process keeps its place.
  concurrency: 8 * SECOND_MS,
  // The vendor's minute begins when the request arrives, a little after ours.
  perMinute: MINUTE_MS + SECOND_MS,
  // Vendors begin their days at different hours, and any 24 hours is safe for all.
  perDay: DAY_MS,
};

/** The requests that count against each limit, and when the first of them stops counting. */
export type Usage = Partial<Record<LimitKind, { count: number; freesAt: Instant }>>;

export type WaitCause = 'pause' | 'perMinute' | 'concurrency';

export type Admission =
  | { verdict: 'go' }
  | { verdict: 'wait'; cause: WaitCause; until: Instant }
  /** `perDay` is null when the vendor said so, and not our own count. */
  | { verdict: 'spent'; perDay: number | null; until: Instant };

export function admissionOf({ limits, pausedUntil, spentUntil }: Rules, usage: Usage): Admission {
  function fullUntil(kind: LimitKind): Instant | null {
    const used = usage[kind];
    return used && used.count >= (limits[kind] ?? Infinity) ? used.freesAt : null;
  }

  if (spentUntil !== null) return { verdict: 'spent', perDay: null, until: spentUntil };
  const dayEnds = fullUntil('perDay');
  if (dayEnds !== null) return { verdict: 'spent', perDay: limits.perDay, until: dayEnds };
  if (pausedUntil !== null) return { verdict: 'wait', cause: 'pause', until: pausedUntil };
  for (const cause of ['perMinute', 'concurrency'] as const) {
    const until = fullUntil(cause);
    if (until !== null) return { verdict: 'wait', cause, until };
  }
  return { verdict: 'go' };
}
