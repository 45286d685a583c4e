import { LostCursorError } from '../../db/events/feed-cursor.ts';
import { EVERY_EVENT, matches, type FeedFilter } from '../../db/events/feed-filter.ts';
import type { StoredEvent } from '../../db/events/read-events.ts';
import type { Prisma, Webhook } from '../../db/generated/prisma/client.ts';
import { underLock } from '../../db/locks.ts';
import { countWaiting, LIVE } from '../../db/webhooks/webhook-rows.ts';
import { HOUR_MS } from '../../domain/time/instant.ts';
import { MAX_WAITING } from '../../domain/webhooks/webhook.ts';
import { FIELDS } from '../../settings/fields.ts';
import { ownMessage } from './own-messages.ts';
import { isRunStep, messageAbout, type EventMessage } from './subjects/topics.ts';
import type { WebhookDesk } from './webhook-desk.ts';

type NewDelivery = Prisma.WebhookDeliveryCreateManyInput;

/** A subject often has several events that read the same. A chat hears one of them in this time. */
const REPEAT_MS = HOUR_MS;

const filterOf = ({ ownerId, topics, symbols }: Webhook): FeedFilter => ({
  viewerId: ownerId,
  topics,
  symbols,
});

async function worthSaying({ prisma }: WebhookDesk, webhookId: string, messages: EventMessage[]) {
  const loud = messages.filter(({ quiet }) => !quiet);
  if (loud.length === 0) return [];
  const said = await prisma.webhookDelivery.findMany({
    where: {
      webhookId,
      thread: { in: loud.map(({ thread }) => thread) },
      createdAt: { gt: new Date(Date.now() - REPEAT_MS) },
    },
    select: { thread: true, text: true },
    orderBy: { id: 'asc' },
  });
  const latest = new Map(said.map(({ thread, text }) => [thread, text]));
  return loud.filter(({ thread, text }) => {
    const repeats = latest.get(thread) === text;
    latest.set(thread, text);
    return !repeats;
  });
}

async function deliveriesOf(desk: WebhookDesk, webhooks: Webhook[], events: StoredEvent[]) {
  const publicUrl = desk.settings.get(FIELDS.publicUrl);
  const written = new Map<StoredEvent, EventMessage>();
  const deliveries: NewDelivery[] = [];
  for (const webhook of webhooks) {
    const chat = webhook.format !== 'JSON';
    const messages: EventMessage[] = [];
    for (const event of events) {
      if (!matches(event, filterOf(webhook)) || (chat && isRunStep(event))) continue;
      const message = written.get(event) ?? (await messageAbout(desk, event, publicUrl));
      written.set(event, message);
      messages.push(message);
    }
    const sent = chat ? await worthSaying(desk, webhook.id, messages) : messages;
    for (const { quiet: _quiet, ...columns } of sent)
      deliveries.push({ ...columns, webhookId: webhook.id });
  }
  return deliveries;
}

/** Cursors and deliveries commit together, and only from the cursor that was read: so once, whoever races. */
function advance(
  { prisma }: WebhookDesk,
  webhooks: Webhook[],
  { from, to }: { from: string; to: string },
  deliveries: NewDelivery[],
): Promise<void> {
  return underLock(prisma, 'webhook cursors', async (transaction) => {
    const moved = await transaction.webhook.updateManyAndReturn({
      where: { id: { in: webhooks.map(({ id }) => id) }, cursor: from, status: 'ACTIVE' },
      data: { cursor: to },
      select: { id: true },
    });
    const ids = new Set(moved.map(({ id }) => id));
    const dueAt = new Date();
    const data = deliveries.flatMap((row) => (ids.has(row.webhookId) ? { ...row, dueAt } : []));
    if (data.length > 0) await transaction.webhookDelivery.createMany({ data });
  });
}

async function collectPage(
  desk: WebhookDesk,
  from: string,
  webhooks: Webhook[],
  filter: FeedFilter,
): Promise<boolean> {
  const { events, cursor: to, more } = await desk.events.readFeed(from, filter);
  if (to !== from)
    await advance(desk, webhooks, { from, to }, await deliveriesOf(desk, webhooks, events));
  return more;
}

/** What has been pruned may be nothing that this webhook wanted. If it was, the webhook is told. */
async function collectOverGap(desk: WebhookDesk, webhook: Webhook): Promise<boolean> {
  try {
    return await collectPage(desk, webhook.cursor, [webhook], filterOf(webhook));
  } catch (error) {
    if (!(error instanceof LostCursorError)) throw error;
    const places = { from: webhook.cursor, to: await desk.events.presentCursor() };
    await advance(desk, [webhook], places, [ownMessage(desk.settings, webhook, 'webhook.gap')]);
    return false;
  }
}

/** Queues one page of the feed for each live webhook, and says whether there is more. Those that keep up share one read. */
export async function collectEvents(desk: WebhookDesk): Promise<boolean> {
  const live = await desk.prisma.webhook.findMany({ where: LIVE });
  const waiting = await countWaiting(
    desk.prisma,
    live.map(({ id }) => id),
  );
  const withRoom = live.filter(({ id }) => (waiting.get(id) ?? 0) < MAX_WAITING);
  const more: boolean[] = [];
  for (const from of new Set(withRoom.map(({ cursor }) => cursor))) {
    const webhooks = withRoom.filter(({ cursor }) => cursor === from);
    try {
      more.push(await collectPage(desk, from, webhooks, EVERY_EVENT));
    } catch (error) {
      if (!(error instanceof LostCursorError)) throw error;
      for (const webhook of webhooks) more.push(await collectOverGap(desk, webhook));
    }
  }
  return more.includes(true);
}
