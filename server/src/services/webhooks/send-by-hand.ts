import type { WebhookDelivery } from '../../db/generated/prisma/client.ts';
import { NO_FAILURES, requireWebhook, trimLog } from '../../db/webhooks/webhook-rows.ts';
import { NotFoundError, RefusedError } from '../../domain/failures/refusals.ts';
import { MINUTE_MS } from '../../domain/time/instant.ts';
import { LOG_LENGTH } from '../../domain/webhooks/webhook.ts';
import { attempt } from './attempt.ts';
import { underWebhookLock } from './edit-webhooks.ts';
import { ownMessage } from './own-messages.ts';
import type { WebhookDesk } from './webhook-desk.ts';

/** A test passes by the queue, and so needs a bound of its own. */
export const TESTS_PER_MINUTE = 10;

/** One attempt, now, whatever the webhook's status. A failure does not count against the endpoint. */
export async function testWebhook(
  desk: WebhookDesk,
  ownerId: string,
  id: string,
): Promise<WebhookDelivery> {
  const { prisma, settings } = desk;
  const [webhook, delivery] = await underWebhookLock(desk, ownerId, async (transaction) => {
    const found = await requireWebhook(transaction, ownerId, id);
    const message = ownMessage(settings, found, 'webhook.test');
    const lately = { gt: new Date(Date.now() - MINUTE_MS) };
    const where = { webhook: { ownerId }, type: message.type, createdAt: lately };
    if ((await transaction.webhookDelivery.count({ where })) >= TESTS_PER_MINUTE)
      throw new RefusedError(`You can send ${TESTS_PER_MINUTE} tests a minute. Wait a little.`);
    // Stored as failed, which it is if this process dies before the answer.
    const data = { ...message, status: 'FAILED' as const, problem: 'No answer has been recorded.' };
    return [found, await transaction.webhookDelivery.create({ data })] as const;
  });
  const { answer, logged } = await attempt(desk, webhook, delivery);
  if (answer.problem === null)
    await prisma.webhook.updateMany({ where: { id, url: webhook.url }, data: NO_FAILURES });
  const [tested] = await prisma.webhookDelivery.updateManyAndReturn({
    where: { id: delivery.id },
    data: logged,
  });
  if (!tested) throw new NotFoundError('The webhook was deleted during the test.');
  await trimLog(prisma, id, LOG_LENGTH);
  return tested;
}

/** Queues it again, with a new round of attempts, and ends the endpoint's rest. */
export function redeliver(
  desk: WebhookDesk,
  ownerId: string,
  id: string,
): Promise<WebhookDelivery> {
  return underWebhookLock(desk, ownerId, async (transaction) => {
    const delivery = await transaction.webhookDelivery.findFirst({
      where: { id, webhook: { ownerId } },
      select: { webhookId: true },
    });
    if (!delivery) throw new NotFoundError('You have no such delivery.');
    const { count } = await transaction.webhook.updateMany({
      where: { id: delivery.webhookId, status: 'ACTIVE' },
      data: { restsUntil: null },
    });
    if (count === 0) throw new RefusedError('That webhook is not sending. Resume it first.');
    return transaction.webhookDelivery.update({
      where: { id },
      data: { status: 'PENDING', failures: 0, dueAt: new Date() },
    });
  });
}
