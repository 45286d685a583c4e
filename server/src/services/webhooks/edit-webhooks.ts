import { randomBytes } from 'node:crypto';
import type { Transaction } from '../../db/database.ts';
import type { FeedTopic, Prisma, Webhook } from '../../db/generated/prisma/client.ts';
import { underLock } from '../../db/locks.ts';
import { announceActive, NO_FAILURES, requireWebhook } from '../../db/webhooks/webhook-rows.ts';
import { RefusedError } from '../../domain/failures/refusals.ts';
import {
  checkedName,
  checkedSymbols,
  checkedTopics,
  checkedUrl,
  MAX_WEBHOOKS_PER_USER,
  SECRET_OVERLAP_MS,
  type WebhookFormat,
} from '../../domain/webhooks/webhook.ts';
import { reachOf, type WebhookDesk } from './webhook-desk.ts';

export interface WebhookChoices {
  name: string;
  url: string;
  format: WebhookFormat;
  topics: FeedTopic[];
  symbols: string[];
}

type Changes = { [Key in keyof WebhookChoices]?: WebhookChoices[Key] | null };

const newSecret = () => `whsec_${randomBytes(32).toString('base64')}`;

async function allowedUrl({ webhookSender, settings }: WebhookDesk, typed: string) {
  const url = checkedUrl(typed);
  await webhookSender.check(url, reachOf(settings));
  return url.href;
}

/** One change to a user's webhooks at a time. */
export const underWebhookLock = <Result>(
  { prisma }: WebhookDesk,
  ownerId: string,
  work: (transaction: Transaction) => Promise<Result>,
) => underLock(prisma, `webhooks ${ownerId}`, work);

function change(
  desk: WebhookDesk,
  ownerId: string,
  id: string,
  dataOf: (webhook: Webhook) => Prisma.WebhookUpdateInput,
): Promise<Webhook> {
  return underWebhookLock(desk, ownerId, async (transaction) => {
    const data = dataOf(await requireWebhook(transaction, ownerId, id));
    return transaction.webhook.update({ where: { id }, data });
  });
}

export async function createWebhook(
  desk: WebhookDesk,
  ownerId: string,
  choices: WebhookChoices,
): Promise<Webhook> {
  const data = {
    ownerId,
    name: checkedName(choices.name),
    format: choices.format,
    topics: checkedTopics(choices.topics),
    symbols: checkedSymbols(choices.symbols),
    url: await allowedUrl(desk, choices.url),
    secret: newSecret(),
    cursor: await desk.events.presentCursor(),
  };
  return underWebhookLock(desk, ownerId, async (transaction) => {
    if ((await transaction.webhook.count({ where: { ownerId } })) >= MAX_WEBHOOKS_PER_USER)
      throw new RefusedError(`You can have ${MAX_WEBHOOKS_PER_USER} webhooks. Delete one first.`);
    await announceActive(transaction);
    return transaction.webhook.create({ data });
  });
}

export async function updateWebhook(
  desk: WebhookDesk,
  ownerId: string,
  id: string,
  { name, url, format, topics, symbols }: Changes,
): Promise<Webhook> {
  await requireWebhook(desk.prisma, ownerId, id);
  const data = {
    ...(typeof name === 'string' && { name: checkedName(name) }),
    ...(format && { format }),
    ...(topics && { topics: checkedTopics(topics) }),
    ...(symbols && { symbols: checkedSymbols(symbols) }),
    ...(typeof url === 'string' && { url: await allowedUrl(desk, url), ...NO_FAILURES }),
  };
  return change(desk, ownerId, id, () => data);
}

export function rotateSecret(
  desk: WebhookDesk,
  ownerId: string,
  id: string,
  keepOld: boolean,
): Promise<Webhook> {
  return change(desk, ownerId, id, ({ secret }) => ({
    secret: newSecret(),
    previousSecret: keepOld ? secret : null,
    previousSecretUntil: keepOld ? new Date(Date.now() + SECRET_OVERLAP_MS) : null,
  }));
}

/** One that was switched off keeps its reason. */
export function pauseWebhook(desk: WebhookDesk, ownerId: string, id: string): Promise<Webhook> {
  return change(desk, ownerId, id, ({ status }) =>
    status === 'ACTIVE' ? { status: 'PAUSED' } : {},
  );
}

export async function resumeWebhook(
  desk: WebhookDesk,
  ownerId: string,
  id: string,
  skipMissed: boolean,
): Promise<Webhook> {
  const skipTo = skipMissed ? { cursor: await desk.events.presentCursor() } : {};
  return underWebhookLock(desk, ownerId, async (transaction) => {
    await requireWebhook(transaction, ownerId, id);
    const webhook = await transaction.webhook.update({
      where: { id },
      data: { status: 'ACTIVE', disabledReason: null, ...NO_FAILURES, ...skipTo },
    });
    await transaction.webhookDelivery.updateMany({
      where: { webhookId: id, status: 'PENDING' },
      data: skipMissed
        ? { status: 'FAILED', dueAt: null, problem: 'Skipped when the webhook was resumed.' }
        : { dueAt: new Date(), failures: 0 },
    });
    await announceActive(transaction);
    return webhook;
  });
}

export function deleteWebhook(desk: WebhookDesk, ownerId: string, id: string): Promise<void> {
  return underWebhookLock(desk, ownerId, async (transaction) => {
    await requireWebhook(transaction, ownerId, id);
    await transaction.webhook.delete({ where: { id } });
  });
}
