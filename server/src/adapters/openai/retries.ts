import { UnavailableError } from '../../domain/failures/refusals.ts';
import { LONGEST_PAUSE_MS } from '../../domain/limits/throttle.ts';
import type { ModelEndpoint } from '../../ports/language-model.ts';
import type { TotalDeadline } from './deadlines.ts';
import { diagnose } from './faults.ts';
import type { Fault } from './vendor-error.ts';
import { rest, type WaitNotice } from './waits.ts';

/** With waits that double, four retries outlast a restart, and five a limit by the minute. */
const MAX_RETRIES = 4;
const MAX_THROTTLED_RETRIES = 5;
/** A refusal that lowered a limit uses up no retry, this many times. */
const MAX_LESSONS = 20;
/** A failing server that names a longer wait is asked again sooner. */
const MAX_WAIT_MS = 60_000;
/** So that `Retry-After: 0` does not spend every retry in an instant. */
const LEAST_THROTTLED_WAIT_MS = 100;

export interface Setback {
  fault: Fault;
  /** Null unless the endpoint asked for fewer requests. */
  throttled: { taught: boolean } | null;
}

/** Gives the function that waits out one setback, or throws when no retry is left or can help. */
export function retrier(endpoint: ModelEndpoint, deadline: TotalDeadline, waiting: WaitNotice) {
  let retries = 0;
  let throttledRetries = 0;
  let lessons = 0;

  return async ({ fault, throttled }: Setback): Promise<void> => {
    const { message, firstWaitMs } = diagnose(fault, endpoint);
    if (firstWaitMs === null) throw new UnavailableError(message);
    // Jitter keeps agents that were refused together from returning together.
    const waitAfter = (tries: number) =>
      fault.waitHintMs ?? firstWaitMs * 2 ** tries * (1 + Math.random() / 4);

    if (!throttled) {
      const waitMs = waitAfter(retries);
      if (retries === MAX_RETRIES || waitMs >= deadline.remainingMs())
        throw new UnavailableError(message);
      retries += 1;
      waiting('recovery');
      return rest(Math.min(waitMs, MAX_WAIT_MS), deadline.signal);
    }

    const leastMs = LEAST_THROTTLED_WAIT_MS * 2 ** throttledRetries;
    const waitMs = Math.max(waitAfter(throttledRetries), leastMs);
    if (throttled.taught && lessons < MAX_LESSONS) lessons += 1;
    else throttledRetries += 1;
    if (throttledRetries > MAX_THROTTLED_RETRIES || waitMs > LONGEST_PAUSE_MS)
      throw new UnavailableError(message);
    waiting('pause');
    return deadline.excusing(() => rest(waitMs, deadline.signal));
  };
}
