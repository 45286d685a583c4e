import { MINUTE_MS } from '../time/instant.ts';
import type { LimitKind } from './limits.ts';

/** A longer wait is a spent quota in all but name, and is not waited out. */
export const LONGEST_PAUSE_MS = 5 * MINUTE_MS;

/** A 429 or a "busy", in no vendor's format. */
export interface Throttle {
  /** The limit that was met, if the reply says. `tokens` is not one on requests. */
  cause: LimitKind | 'tokens' | null;
  /** Its size, if the reply says. */
  limit: number | null;
  retryAfterMs: number | null;
}
