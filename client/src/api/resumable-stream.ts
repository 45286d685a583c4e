import type { Client, FormattedExecutionResult, Sink, SubscribePayload } from 'graphql-ws';
import * as z from 'zod/mini';

const LAST_EVENTS = new Set(['RUN_COMPLETED', 'RUN_FAILED', 'RUN_CANCELLED']);
const RESUBSCRIBE_MS = 1000;

const positioned = z.object({
  runEvents: z.optional(z.object({ sequence: z.number(), type: z.string() })),
  feed: z.optional(z.object({ cursor: z.string() })),
});

/** The operations that take `after`. Text is never stored, so it has no place to resume from. */
const RESUMABLE = new Set(['RunEvents', 'Feed', 'RunFeed']);

/** A refusal, such as an unknown run, has a code, and asking again would not change it. */
const refusal = z.array(
  z.object({ extensions: z.object({ code: z.enum(['NOT_FOUND', 'INVALID_INPUT']) }) }),
);

const lostCursor = z.array(
  z.object({ extensions: z.object({ code: z.enum(['CURSOR_EXPIRED', 'CURSOR_UNKNOWN']) }) }),
);
const present = z.object({ feedCursor: z.string() });

const gapListeners = new Set<() => void>();

/** The feed has had to skip to the present, so any state that was read before may be out of date. */
export function onFeedGap(listener: () => void): () => void {
  gapListeners.add(listener);
  return () => gapListeners.delete(listener);
}

/** Subscribes so that each event arrives once, however often the socket drops or the server stops. */
export function subscribeResumably(
  socket: Pick<Client, 'subscribe'>,
  request: SubscribePayload,
  sink: Sink<FormattedExecutionResult>,
  resubscribeMs = RESUBSCRIBE_MS,
): () => void {
  if (!RESUMABLE.has(request.operationName ?? '')) return socket.subscribe(request, sink);

  // graphql-ws sends this same object again after a reconnect, so `after` is kept current in it.
  const variables = { ...request.variables };
  let ended = false;
  let lost = false;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let unsubscribe = subscribe();

  function subscribe(): () => void {
    return socket.subscribe<Record<string, unknown>, Record<string, unknown>>(
      { ...request, variables },
      {
        next(result) {
          lost = lostCursor.safeParse(result.errors).success;
          if (lost) return;
          const { runEvents, feed } = positioned.safeParse(result.data).data ?? {};
          variables.after = runEvents?.sequence ?? feed?.cursor ?? variables.after;
          ended ||=
            LAST_EVENTS.has(runEvents?.type ?? '') || refusal.safeParse(result.errors).success;
          sink.next(result);
        },
        error: (error) => (refusal.safeParse(error).success ? sink.error(error) : resubscribe()),
        // A server that is shutting down can end a stream that has more to come.
        complete: () => (ended ? sink.complete() : resubscribe()),
      },
    );
  }

  /** The cursor is taken before the screens read again, so that they miss nothing in between. */
  function skipToPresent(): () => void {
    return socket.subscribe(
      { query: '{ feedCursor }' },
      {
        next({ data }) {
          const cursor = present.safeParse(data).data?.feedCursor;
          if (cursor === undefined) return;
          variables.after = cursor;
          lost = false;
          for (const listener of gapListeners) listener();
        },
        error: resubscribe,
        complete: resubscribe,
      },
    );
  }

  function resubscribe(): void {
    if (ended) return;
    timer = setTimeout(() => (unsubscribe = lost ? skipToPresent() : subscribe()), resubscribeMs);
  }

  return () => {
    ended = true;
    clearTimeout(timer);
    unsubscribe();
  };
}
