import { UnavailableError } from '../../domain/failures/refusals.ts';
import { childOf } from '../../ports/deadline.ts';
import type { ModelEndpoint } from '../../ports/language-model.ts';
import { modelName } from './faults.ts';

interface Deadline {
  /** Aborts with the error to throw. */
  signal: AbortSignal;
  release: () => void;
}

export interface TotalDeadline extends Deadline {
  remainingMs: () => number;
  /** The clock stands still while this is awaited. */
  excusing<Result>(wait: () => Promise<Result>): Promise<Result>;
}

/** For one call in all, with its retries and its repair, but not its waits for a limit. */
export function totalDeadline(endpoint: ModelEndpoint, parent: AbortSignal): TotalDeadline {
  let endsAtMs = performance.now() + endpoint.timeoutMs;
  const { signal, abort, unlink } = childOf(parent);
  const expire = () => {
    abort(
      new UnavailableError(
        `${modelName(endpoint)} did not finish within ${endpoint.timeoutMs / 1000} s; ` +
          `raise LLM_TIMEOUT_SECONDS, or choose a faster model in ${endpoint.settingNames.model}.`,
      ),
    );
  };
  let timer = setTimeout(expire, endpoint.timeoutMs);
  return {
    signal,
    remainingMs: () => endsAtMs - performance.now(),
    async excusing(wait) {
      const leftMs = Math.max(endsAtMs - performance.now(), 0);
      clearTimeout(timer);
      try {
        return await wait();
      } finally {
        endsAtMs = performance.now() + leftMs;
        timer = setTimeout(expire, leftMs);
      }
    },
    release() {
      clearTimeout(timer);
      unlink();
    },
  };
}

/** For a silence within one request. `model.heardAtMs` is shared by all requests to that model. */
export function idleDeadline(
  endpoint: ModelEndpoint,
  model: { heardAtMs: number },
  parent: AbortSignal,
  streaming: boolean,
): Deadline & { heard: () => void } {
  const { signal, abort, unlink } = childOf(parent);
  let begun = false;
  const timer = setTimeout(() => {
    // A local server answers one request at a time, so one that has not begun may be in its queue.
    const queued = performance.now() - model.heardAtMs < endpoint.idleTimeoutMs;
    if (!begun && (queued || !streaming)) {
      timer.refresh();
      return;
    }
    abort(
      new UnavailableError(
        `${modelName(endpoint)} was silent for ${endpoint.idleTimeoutMs / 1000} s; ` +
          `check the server at ${endpoint.settingNames.baseUrl}, or raise LLM_IDLE_SECONDS.`,
      ),
    );
  }, endpoint.idleTimeoutMs);
  return {
    signal,
    heard() {
      begun = true;
      model.heardAtMs = performance.now();
      timer.refresh();
    },
    release() {
      clearTimeout(timer);
      unlink();
    },
  };
}
