import { setMaxListeners } from 'node:events';
import { WEBHOOKS_CHANNEL } from '../db/webhooks/webhook-rows.ts';
import { SECOND_MS } from '../domain/time/instant.ts';
import type { Desk } from '../services/desk.ts';
import { collectEvents } from '../services/webhooks/collect-events.ts';
import { findDueWebhooks, sendDue } from '../services/webhooks/send-due.ts';
import { repeat, type Job } from './repeat.ts';

const LOOK_EVERY_MS = SECOND_MS;
/** At shutdown. An attempt that is cut off is made again, and a chat would show it twice. */
const GRACE_MS = 2 * SECOND_MS;

/** Each webhook with something due has a sender of its own, so none waits for another's endpoint. */
export async function startWebhooks(desk: Desk): Promise<Job> {
  const { prisma, logger, notifications } = desk;
  const senders = new Map<string, Promise<void>>();
  const cutOff = new AbortController();
  setMaxListeners(0, cutOff.signal);

  // With no active webhook, a look costs no query.
  let idle = false;
  let wakings = 0;
  function wake() {
    idle = false;
    wakings += 1;
  }
  const stopListening = await notifications.listen(WEBHOOKS_CHANNEL, {
    onNotification: wake,
    onReconnect: wake,
  });

  async function startSenders(stopping: AbortSignal) {
    for (const id of await findDueWebhooks(desk)) {
      if (senders.has(id)) continue;
      const sender = sendDue(desk, id, { stopping, cutOff: cutOff.signal })
        .catch((err: unknown) => {
          if (!cutOff.signal.aborted) logger.warn({ err, webhookId: id }, 'Cannot send a webhook');
        })
        .finally(() => senders.delete(id));
      senders.set(id, sender);
    }
  }

  const complaint = 'Cannot look for events for webhooks';
  const looking = repeat({ pauseMs: LOOK_EVERY_MS, logger, complaint }, async (stopping) => {
    if (idle) return;
    const seen = wakings;
    const active = await prisma.webhook.count({ where: { status: 'ACTIVE' } });
    idle = active === 0 && wakings === seen;
    let more = active > 0;
    while (more && !stopping.aborted) {
      try {
        more = await collectEvents(desk);
      } finally {
        await startSenders(stopping);
      }
    }
  });

  return {
    async stop() {
      stopListening();
      await looking.stop();
      const timer = setTimeout(() => cutOff.abort(), GRACE_MS);
      await Promise.all(senders.values());
      clearTimeout(timer);
    },
  };
}
