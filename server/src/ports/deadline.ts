import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

interface Limit {
  ms: number;
  /** What the signal aborts with when the time is up. */
  late?: () => Error;
  /** Its abort is passed on, with its reason. */
  parent?: AbortSignal;
}

/** `AbortSignal.any` cannot be unlinked, and on Node 20 it leaks under a long-lived parent. */
export function childOf(parent?: AbortSignal) {
  const controller = new AbortController();
  const follow = () => controller.abort(parent?.reason);
  if (parent?.aborted) follow();
  // Every call in flight listens, and Node warns of a leak from the eleventh.
  setMaxListeners(0, controller.signal, ...(parent ? [parent] : []));
  parent?.addEventListener('abort', follow);
  return {
    signal: controller.signal,
    abort: (reason?: Error) => controller.abort(reason),
    unlink: () => parent?.removeEventListener('abort', follow),
  };
}

/** A signal that aborts on time or with its parent, until it is released. `AbortSignal.timeout` takes no reason. */
export function startDeadline({ ms, late, parent }: Limit) {
  const { signal, abort, unlink } = childOf(parent);
  const timer = setTimeout(() => abort(late?.()), ms);
  return {
    signal,
    /** With a reason, what still listens is aborted. */
    release: (reason?: Error): void => {
      clearTimeout(timer);
      unlink();
      if (reason) abort(reason);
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
