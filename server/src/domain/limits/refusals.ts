import { MINUTE_MS, type Instant } from '../time/instant.ts';
import type { Throttle } from './throttle.ts';

/** An endpoint's refusals that have followed closely on each other. */
export interface Refusals {
  count: number;
  /** The first since a request was last answered, and the first of those that was sent alone. */
  unbrokenSince: Instant | null;
  aloneSince: Instant | null;
  /** A refusal after this begins a new series. */
  staleAt: Instant;
}

export function afterRefusal(
  before: Refusals | undefined,
  refusal: { throttle: Throttle; alone: boolean },
  now: Instant,
): Refusals {
  const recent = before && now < before.staleAt ? before : undefined;
  return {
    count: (recent?.count ?? 0) + 1,
    unbrokenSince: recent?.unbrokenSince ?? now,
    aloneSince: recent?.aloneSince ?? (refusal.alone ? now : null),
    staleAt: now + Math.min(refusal.throttle.retryAfterMs ?? 0, MINUTE_MS) + MINUTE_MS,
  };
}

export function afterAnswer(before: Refusals): Refusals {
  return { ...before, unbrokenSince: null, aloneSince: null };
}
