import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

interface Limit {
  ms: number;
  /** What the signal aborts with when the time is up. */
  late?: () => Error;
  /** Its abort is passed on, with its reason. */
  parent?: AbortSignal;
}

/**
 * A signal that aborts on time or with its parent, until it is released. `AbortSignal.timeout`
 * takes no reason, and `AbortSignal.any` leaks under a long-lived parent on Node 20.
 */
export function startDeadline({ ms, late, parent }: Limit) {
  const controller = new AbortController();
  const follow = () => controller.abort(parent?.reason);
  const timer = setTimeout(() => controller.abort(late?.()), ms);
  if (parent?.aborted) follow();
  parent?.addEventListener('abort', follow);
  setMaxListeners(0, controller.signal); // Every call in flight listens.
  return {
    signal: controller.signal,
    /** With a reason, what still listens is aborted. */
    release: (reason?: Error): void => {
      clearTimeout(timer);
      parent?.removeEventListener('abort', follow);
      if (reason) controller.abort(reason);
    },
  };
}

/** Stops waiting when the signal aborts. The work goes on, for whoever else shares it. */
export async function untilAborted<Value>(
  signal: AbortSignal,
  work: () => Promise<Value>,
): Promise<Value> {
  signal.throwIfAborted();
  return new Promise<Value>((resolve, reject) => {
    const abort = () => reject(signal.reason);
    signal.addEventListener('abort', abort);
    void work()
      .then(resolve, reject)
      .finally(() => signal.removeEventListener('abort', abort));
  });
}

/** Rejects with the signal's reason as soon as it aborts, even if the work ignores it. */
export async function withDeadline<Value>(
  limit: Limit,
  work: (signal: AbortSignal) => Promise<Value>,
): Promise<Value> {
  const { signal, release } = startDeadline(limit);
  try {
    return await untilAborted(signal, () => work(signal));
  } finally {
    release();
  }
}

/** Null when the time is up first. The work goes on, and the wait keeps no process alive. */
export function waitAtMost<Value>(ms: number, work: Promise<Value>): Promise<Value | null> {
  return Promise.race([work, sleep(ms, null, { ref: false })]);
}
