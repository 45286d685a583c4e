import { clamp } from '../numbers/clamp.ts';
import { MINUTE_MS, SECOND_MS, type Instant } from '../time/instant.ts';
import type { Lesson, Lessons, Rules } from './lessons.ts';
import type { Refusals } from './refusals.ts';
import { LONGEST_PAUSE_MS, type Throttle } from './throttle.ts';

/** A server can take a moment to free its place, so briefer refusals say nothing of a rate. */
const RATE_EVIDENCE_MS = SECOND_MS;
/** Other programs may use the same key, so our own count can be far below the real limit. */
const LOWEST_GUESSED_RATE = 5;
/** No limit by the minute refuses everything for this long. */
const HOPELESS_MS = 3 * MINUTE_MS;

/** What had been sent when a request was refused. */
export interface Evidence {
  othersInFlight: number;
  /** Sent in the last minute, and not refused. */
  takenInMinute: number;
  /** This one included. */
  refusals: Refusals;
}

/** Only what is new beside `rules`. */
export function lessonsFrom(
  throttle: Throttle,
  evidence: Evidence,
  rules: Rules,
  now: Instant,
): Lessons {
  const lesson = (limit: number | null, pausedUntil: Instant | null = null): Lesson => ({
    limit,
    pausedUntil,
    learnedAt: now,
  });
  const { cause, retryAfterMs } = throttle;
  const refusedForMs = now - (evidence.refusals.unbrokenSince ?? now);
  if (cause === 'perDay' || (retryAfterMs ?? 0) > LONGEST_PAUSE_MS || refusedForMs > HOPELESS_MS) {
    const restMs = clamp(retryAfterMs ?? Infinity, MINUTE_MS, LONGEST_PAUSE_MS);
    return { perDay: lesson(cause === 'perDay' ? throttle.limit : null, now + restMs) };
  }

  const lessons: Lessons = {};
  const pausedUntil = now + Math.ceil(retryAfterMs ?? 0);
  if (pausedUntil > (rules.pausedUntil ?? now)) lessons.pause = lesson(null, pausedUntil);
  const found = limitShown(throttle, evidence, now);
  if (found && found.limit < (rules.limits[found.kind] ?? Infinity)) {
    lessons[found.kind] = lesson(found.limit);
    // A spent minute refuses a whole burst, which had looked like a limit on concurrency.
    if (found.kind === 'perMinute' && cause === null) lessons.concurrency = lesson(null);
  }
  return lessons;
}

function limitShown(
  { cause, limit }: Throttle,
  { othersInFlight, takenInMinute, refusals }: Evidence,
  now: Instant,
): { kind: 'concurrency' | 'perMinute'; limit: number } | null {
  if (cause === 'tokens' || cause === 'perDay') return null;
  if (cause !== null && limit !== null) return { kind: cause, limit };
  // One stray refusal is no ground for a guess.
  if (refusals.count < 2) return null;
  // As a burst's refusals come back, the number left in flight falls to what the server takes.
  if (cause === 'concurrency' || (cause === null && othersInFlight > 0))
    return { kind: 'concurrency', limit: Math.max(othersInFlight, 1) };
  const lasting = now - (refusals.aloneSince ?? now) >= RATE_EVIDENCE_MS;
  if (takenInMinute === 0 || (cause === null && !lasting)) return null;
  return { kind: 'perMinute', limit: Math.max(takenInMinute, LOWEST_GUESSED_RATE) };
}
