/**
 * A generator that is waiting for its next value cannot be returned from, so a subscriber who
 * leaves would hold on to it for ever. This stops it by a signal first.
 */
export function stoppable<Value>(
  open: (signal: AbortSignal) => AsyncIterable<Value>,
): AsyncIterableIterator<Value> {
  const controller = new AbortController();
  const iterator = open(controller.signal)[Symbol.asyncIterator]();
  return {
    [Symbol.asyncIterator]() {
      return this;
    },
    next: () => iterator.next(),
    async return() {
      controller.abort();
      await iterator.return?.();
      return { done: true, value: undefined };
    },
  };
}
