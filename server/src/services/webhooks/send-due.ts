import { toColumn } from '../../db/columns.ts';
import type { Webhook } from '../../db/generated/prisma/client.ts';
import { LIVE, NO_FAILURES, trimLog } from '../../db/webhooks/webhook-rows.ts';
import { afterFailure, TIMEOUT_MS } from '../../domain/webhooks/retries.ts';
import { LOG_LENGTH } from '../../domain/webhooks/webhook.ts';
import { attempt } from './attempt.ts';
import type { WebhookDesk } from './webhook-desk.ts';

/** Well past any attempt, so that only a process that died loses its hold. */
const HOLD_MS = 3 * TIMEOUT_MS;

const ready = (now: Date) => ({
  ...LIVE,
  AND: [
    { OR: [{ heldUntil: null }, { heldUntil: { lte: now } }] },
    { OR: [{ restsUntil: null }, { restsUntil: { lte: now } }] },
  ],
  deliveries: { some: { dueAt: { lte: now } } },
});

export async function findDueWebhooks({ prisma }: WebhookDesk): Promise<string[]> {
  const due = await prisma.webhook.findMany({ where: ready(new Date()), select: { id: true } });
  return due.map(({ id }) => id);
}

async function sendOldest(desk: WebhookDesk, webhook: Webhook, signal: AbortSignal) {
  const { prisma, logger } = desk;
  const delivery = await prisma.webhookDelivery.findFirst({
    where: { webhookId: webhook.id, dueAt: { lte: new Date() } },
    orderBy: { id: 'asc' },
  });
  if (!delivery) return;
  const { answer, logged } = await attempt(desk, webhook, delivery, signal);
  // An answer from an address that has been edited since says nothing of the new one.
  const endpoint = { id: webhook.id, url: webhook.url, status: 'ACTIVE' as const };
  if (answer.problem === null) {
    await prisma.webhookDelivery.updateMany({ where: { id: delivery.id }, data: logged });
    if (webhook.failuresInARow > 0)
      await prisma.webhook.updateMany({ where: endpoint, data: NO_FAILURES });
    return;
  }

  const now = Date.now();
  const failures = {
    ofMessage: delivery.failures + 1,
    inARow: webhook.failuresInARow + 1,
    since: webhook.failingSince?.getTime() ?? now,
  };
  const { retryAt, restsUntil, disabledReason } = afterFailure(answer, failures, now);
  await prisma.$transaction(async (transaction) => {
    await transaction.webhook.updateMany({
      where: endpoint,
      data: {
        failuresInARow: failures.inARow,
        failingSince: toColumn(failures.since),
        restsUntil: toColumn(restsUntil),
        ...(disabledReason !== null && { status: 'DISABLED', disabledReason }),
      },
    });
    await transaction.webhookDelivery.updateMany({
      where: { id: delivery.id, status: 'PENDING' },
      data: {
        ...logged,
        failures: failures.ofMessage,
        ...(retryAt !== null && { status: 'PENDING', dueAt: toColumn(retryAt) }),
      },
    });
  });
  if (disabledReason !== null)
    logger.warn({ webhookId: webhook.id }, `A webhook was switched off. ${disabledReason}`);
}

/**
 * Sends what is due for one webhook, oldest first and one at a time in all processes together. The
 * hold is taken anew for each message, so a pause, an edit or a suspension counts from the next.
 * `stopping` ends the loop, and `cutOff` the attempt in flight, which then does not count.
 */
export async function sendDue(
  desk: WebhookDesk,
  id: string,
  { stopping, cutOff }: { stopping: AbortSignal; cutOff: AbortSignal },
): Promise<void> {
  const { prisma } = desk;
  while (!stopping.aborted) {
    const heldUntil = new Date(Date.now() + HOLD_MS);
    const [webhook] = await prisma.webhook.updateManyAndReturn({
      where: { id, ...ready(new Date()) },
      data: { heldUntil },
    });
    if (!webhook) break;
    try {
      await sendOldest(desk, webhook, cutOff);
    } finally {
      await prisma.webhook.updateMany({ where: { id, heldUntil }, data: { heldUntil: null } });
    }
  }
  await trimLog(prisma, id, LOG_LENGTH);
}
