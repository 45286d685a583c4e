import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS, type Instant } from '../time/instant.ts';

/** For one attempt, from looking up the name to the status line. */
export const TIMEOUT_MS = 10 * SECOND_MS;

/** After each failed attempt at one message. Together they outlast an outage of a day. */
const RETRY_DELAYS_MS = [
  5 * SECOND_MS,
  MINUTE_MS,
  5 * MINUTE_MS,
  30 * MINUTE_MS,
  2 * HOUR_MS,
  5 * HOUR_MS,
  10 * HOUR_MS,
  10 * HOUR_MS,
];
export const MAX_ATTEMPTS = RETRY_DELAYS_MS.length + 1;

/** Up to here the fault may lie with a message, and the others go on without waiting. */
const FAILURES_BEFORE_REST = 3;
const FIRST_REST_MS = 5 * SECOND_MS;
const LONGEST_REST_MS = 5 * MINUTE_MS;
const LONGEST_RETRY_AFTER_MS = DAY_MS;
const FAILING_LIMIT_MS = DAY_MS;
const GONE = 410;

/** How one attempt ended. */
export interface Answer {
  /** Null when none came. */
  status: number | null;
  /** Null on success. It never holds the address's path, or what the endpoint wrote. */
  problem: string | null;
  retryAfter: string | null;
}

export function problemOf(status: number): string | null {
  if (status >= 200 && status < 300) return null;
  const redirect = status >= 300 && status < 400 ? ', a redirect, which is not followed' : '';
  return `The endpoint answered ${status}${redirect}.`;
}

/** The header holds seconds or a date. */
function askedWaitMs(retryAfter: string | null, now: Instant): number {
  if (retryAfter === null) return 0;
  const seconds = /^\d+(\.\d+)?$/.test(retryAfter);
  const waitMs = seconds ? Number(retryAfter) * SECOND_MS : Date.parse(retryAfter) - now;
  return waitMs > 0 ? Math.min(Math.ceil(waitMs), LONGEST_RETRY_AFTER_MS) : 0;
}

/** Each count includes the failure in hand. */
interface Failures {
  ofMessage: number;
  inARow: number;
  since: Instant;
}

interface Consequences {
  /** Null: the message is given up. */
  retryAt: Instant | null;
  /** For every message to that endpoint. */
  restsUntil: Instant | null;
  disabledReason: string | null;
}

function disabledReasonOf({ status, problem }: Answer, { inARow, since }: Failures, now: Instant) {
  if (status === GONE) return 'The endpoint answered 410, which says that it is gone for good.';
  // Both, so that neither a burst in a short outage nor two failures a week apart is enough.
  if (inARow < MAX_ATTEMPTS || now - since < FAILING_LIMIT_MS) return null;
  return `All ${inARow} attempts in more than a day failed. ${problem}`;
}

export function afterFailure(answer: Answer, failures: Failures, now: Instant): Consequences {
  const beyond = failures.inARow - FAILURES_BEFORE_REST;
  const ownRestMs = beyond < 0 ? 0 : Math.min(FIRST_REST_MS * 2 ** beyond, LONGEST_REST_MS);
  const restMs = Math.max(ownRestMs, askedWaitMs(answer.retryAfter, now));
  const delayMs = RETRY_DELAYS_MS[failures.ofMessage - 1];
  return {
    retryAt: delayMs === undefined ? null : now + Math.max(delayMs, restMs),
    restsUntil: restMs > 0 ? now + restMs : null,
    disabledReason: disabledReasonOf(answer, failures, now),
  };
}
