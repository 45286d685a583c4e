import type { Instant } from '../../domain/time/instant.ts';
import type { Clock } from '../../ports/clock.ts';

/** Runs at real speed from the given instant, or shows the real time. */
export function createClock(startAt: Instant | null): Clock {
  const offsetMs = startAt === null ? 0 : startAt - Date.now();
  return { now: () => Date.now() + offsetMs };
}
