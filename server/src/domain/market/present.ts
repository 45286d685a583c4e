import { MINUTE_MS, type Instant } from '../time/instant.ts';

/** A run fixes its `asOf` when it is asked for, and may wait this long in the queue. */
const PRESENT_WITHIN_MS = 5 * MINUTE_MS;

/** Whether figures that only describe today may answer a question about `asOf`. */
export function isPresent(asOf: Instant, realNow: Instant): boolean {
  return realNow - asOf <= PRESENT_WITHIN_MS;
}
