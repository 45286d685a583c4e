import { NotFoundError } from '../../domain/failures/refusals.ts';
import type { Transaction } from '../database.ts';
import { Prisma, type Webhook, type WebhookDelivery } from '../generated/prisma/client.ts';
import type { Children } from '../lists/child-pages.ts';
import { allOf, is } from '../lists/conditions.ts';

/** Says that a webhook has become active. */
export const WEBHOOKS_CHANNEL = 'candor_webhooks';

/** The webhooks that events are collected for and sent to. */
export const LIVE = {
  status: 'ACTIVE',
  owner: { suspendedAt: null },
} satisfies Prisma.WebhookWhereInput;

export const NO_FAILURES = { failuresInARow: 0, failingSince: null, restsUntil: null };

export async function announceActive(transaction: Transaction): Promise<void> {
  await transaction.$executeRaw`SELECT pg_notify(${WEBHOOKS_CHANNEL}, '')`;
}

export async function requireWebhook(
  client: Transaction,
  ownerId: string,
  id: string,
): Promise<Webhook> {
  const webhook = await client.webhook.findFirst({ where: { id, ownerId } });
  if (!webhook) throw new NotFoundError('You have no such webhook.');
  return webhook;
}

export function deliveriesOf(
  webhookId: string,
  status?: WebhookDelivery['status'] | null,
): Children {
  return {
    from: Prisma.sql`"WebhookDelivery"`,
    where: allOf(is(Prisma.sql`"webhookId"`, webhookId), is(Prisma.sql`status`, status)),
  };
}

/** Only what waits has a due time, and an index finds those. */
export async function countWaiting(
  client: Transaction,
  webhookIds: readonly string[],
): Promise<Map<string, number>> {
  const groups = await client.webhookDelivery.groupBy({
    by: ['webhookId'],
    where: { webhookId: { in: [...webhookIds] }, dueAt: { not: null } },
    _count: true,
  });
  return new Map(groups.map(({ webhookId, _count }) => [webhookId, _count]));
}

/** Keeps the newest of those that have ended. */
export async function trimLog(client: Transaction, webhookId: string, kept: number) {
  await client.$executeRaw`
    DELETE FROM "WebhookDelivery" WHERE id IN (
      SELECT id FROM "WebhookDelivery" WHERE "webhookId" = ${webhookId} AND status <> 'PENDING'
      ORDER BY id DESC OFFSET ${kept})`;
}
