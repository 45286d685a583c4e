import { createHash } from 'node:crypto';
import type { RequestId } from '@modelcontextprotocol/server';
import type { Notifications } from '../db/notifications.ts';

const CHANNEL = 'candor_mcp_cancel';

/** Request ids repeat between clients, so a call is known by its client's session id too. */
interface CallKey {
  viewerId: string;
  sessionId: string;
  requestId: RequestId;
}

const digestOf = ({ viewerId, sessionId, requestId }: CallKey) =>
  createHash('sha256')
    .update(JSON.stringify([viewerId, sessionId, requestId]))
    .digest('hex');

/**
 * Before the protocol of 2026, a client cancels a call by a second request, which any process may
 * receive. The database carries it to the process that has the call.
 */
export async function openCancellations(notifications: Notifications) {
  const calls = new Map<string, AbortController>();
  await notifications.listen(CHANNEL, { onNotification: (digest) => calls.get(digest)?.abort() });
  return {
    cancel: (key: CallKey) => notifications.notify(CHANNEL, [digestOf(key)]),
    async during<Result>(key: CallKey, work: (cancelled: AbortSignal) => Promise<Result>) {
      const [digest, control] = [digestOf(key), new AbortController()];
      calls.set(digest, control);
      try {
        return await work(control.signal);
      } finally {
        calls.delete(digest);
      }
    },
  };
}
