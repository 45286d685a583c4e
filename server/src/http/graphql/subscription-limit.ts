import type { ServerResponse } from 'node:http';
import { GraphQLError } from 'graphql';
import { isAsyncIterable, type Plugin } from 'graphql-yoga';
import type { Caller } from '../../services/users/caller.ts';
import type { Allowances } from '../callers/allowances.ts';
import type { Metrics } from '../metrics/metrics.ts';

/** The same events, and one call of `onEnd`, however they end. */
function watched<Event>(events: AsyncIterable<Event>, onEnd: () => void) {
  const iterator = events[Symbol.asyncIterator]();
  let open = true;
  function end(): void {
    if (open) onEnd();
    open = false;
  }
  function passOn(step: IteratorResult<Event>) {
    if (step.done) end();
    return step;
  }
  function fail(error: unknown): never {
    end();
    throw error;
  }
  return {
    [Symbol.asyncIterator]() {
      return this;
    },
    next: () => Promise.resolve(iterator.next()).then(passOn, fail),
    async return(): Promise<IteratorResult<Event>> {
      if (open) {
        end();
        await iterator.return?.();
      }
      return { done: true, value: undefined };
    },
  };
}

const ignore = () => {};

/** Counts open subscriptions on both transports, and refuses a user's one too many. */
export function useSubscriptionLimit(
  allowances: Allowances,
  { requests: { subscribers } }: Metrics,
): Plugin<{ caller: Caller; res?: ServerResponse }> {
  return {
    onSubscribe: ({ context: { caller, res } }) => ({
      onSubscribeResult({ result, setResult }) {
        if (!isAsyncIterable(result)) return;
        const free = allowances.takeSubscription(caller);
        if (free instanceof GraphQLError) {
          watched(result, ignore).return().catch(ignore);
          setResult({ errors: [free] });
          return;
        }
        const transport = res ? 'sse' : 'graphql-ws';
        subscribers.inc({ transport });
        const events = watched(result, () => {
          free();
          subscribers.dec({ transport });
        });
        setResult(events);
        // Yoga ends no stream that it never began to send: to a client that has gone, or takes only JSON.
        const leave = () => void events.return().catch(ignore);
        if (res?.closed) leave();
        else res?.once('close', leave);
      },
    }),
  };
}
