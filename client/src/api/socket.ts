import { CloseCode, createClient, type Client, type ClientOptions } from 'graphql-ws';
import * as z from 'zod/mini';

export type SocketStatus = 'connecting' | 'live' | 'offline';

const FIRST_RETRY_MS = 250;
/** The server is the user's own, so asking every few seconds burdens nobody. */
const LONGEST_RETRY_MS = 3000;
const PING_MS = 10_000;
/** The app's own, when its last stream has ended, as at a change of role. No server was lost. */
const NORMAL_CLOSURE = 1000;

const errors = z.array(z.object({ extensions: z.object({ code: z.literal('UNAUTHENTICATED') }) }));
const endOfAccess = z.object({ payload: z.union([errors, z.object({ errors })]) });
const closing = z.object({ code: z.number() });

interface SocketOptions extends Pick<ClientOptions, 'url' | 'connectionParams' | 'webSocketImpl'> {
  onStatus: (status: SocketStatus) => void;
  /** The server no longer takes the session as it was. */
  onRefused?: () => void;
  pingMs?: number;
}

/** A socket that tries again for as long as the tab is open, and drops one that has gone silent. */
export function openSocket({
  onStatus,
  onRefused,
  pingMs = PING_MS,
  ...options
}: SocketOptions): Client {
  let unanswered: ReturnType<typeof setTimeout> | undefined;
  const socket = createClient({
    ...options,
    keepAlive: pingMs,
    connectionAckWaitTimeout: pingMs,
    retryAttempts: Infinity,
    shouldRetry: () => true,
    retryWait: (retries) =>
      new Promise((resolve) => {
        setTimeout(resolve, Math.min(FIRST_RETRY_MS * 2 ** retries, LONGEST_RETRY_MS));
      }),
    on: {
      connected: () => onStatus('live'),
      closed(event) {
        clearTimeout(unanswered);
        const code = closing.safeParse(event).data?.code;
        if (code !== NORMAL_CLOSURE) onStatus('offline');
        if (code === CloseCode.Unauthorized) onRefused?.();
      },
      message(message) {
        if (endOfAccess.safeParse(message).success) onRefused?.();
      },
      ping(received) {
        if (!received) unanswered = setTimeout(() => socket.terminate(), pingMs);
      },
      pong(received) {
        if (received) clearTimeout(unanswered);
      },
    },
  });
  return socket;
}
