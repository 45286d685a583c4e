import { instantFrom } from '../../db/columns.ts';
import type { WebhookDelivery, WebhookDeliveryStatus } from '../../db/generated/prisma/client.ts';
import { deliveriesOf } from '../../db/webhooks/webhook-rows.ts';
import { redeliver, TESTS_PER_MINUTE, testWebhook } from '../../services/webhooks/send-by-hand.ts';
import { builder } from '../builder.ts';
import { connectionOf, pageArgs, pageOf } from '../connections.ts';
import { describedEnum } from '../enums.ts';
import { orRefusal, resultUnion } from '../errors.ts';
import { keyOf } from '../global-id.ts';
import { childListing } from '../lists/child-listing.ts';
import { WebhookType } from './webhook.ts';

const StatusEnum = describedEnum<WebhookDeliveryStatus>(
  'WebhookDeliveryStatus',
  'Where a message stands.',
  {
    PENDING: 'It waits for its first attempt, or for another.',
    DELIVERED: 'The endpoint answered with a 2xx status.',
    FAILED: 'It will not be tried again unless it is redelivered.',
  },
);

const DeliveryType = builder.objectRef<WebhookDelivery>('WebhookDelivery');

builder.node(DeliveryType, {
  description:
    'One message to a webhook. Its `id` is the `webhook-id` header of every attempt, and its times are real time.',
  id: { resolve: ({ id }) => id },
  fields: (t) => ({
    type: t.exposeString('type', { description: 'Such as `thesis_alert.created`.' }),
    text: t.exposeString('text', { description: 'Its sentence, before any escaping.' }),
    payload: t.exposeString('payload', { description: 'Its body in the JSON format.' }),
    status: t.expose('status', { type: StatusEnum, description: 'Where it stands.' }),
    attemptCount: t.exposeInt('attempts', { description: 'Redeliveries included.' }),
    attemptedAt: t.field({
      type: 'DateTime',
      nullable: true,
      description: 'When the latest attempt began. Null before the first.',
      resolve: ({ attemptedAt }) => instantFrom(attemptedAt),
    }),
    durationMs: t.exposeInt('durationMs', {
      nullable: true,
      description: 'How long the latest attempt took.',
    }),
    responseStatus: t.exposeInt('responseStatus', {
      nullable: true,
      description: "The HTTP status of the latest attempt's answer. Null if none came.",
    }),
    problem: t.exposeString('problem', {
      nullable: true,
      description: 'Why the latest attempt failed, or the message was skipped.',
    }),
    nextAttemptAt: t.field({
      type: 'DateTime',
      nullable: true,
      description:
        'The earliest time of the next attempt, if its webhook is ACTIVE. Null unless it is PENDING.',
      resolve: ({ dueAt }) => instantFrom(dueAt),
    }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was queued.' }),
  }),
});

const logOf = childListing<WebhookDelivery>();

const Connection = connectionOf(DeliveryType);

builder.objectField(WebhookType, 'deliveries', (t) =>
  t.field({
    type: Connection,
    description: 'Its log, and what waits to be sent.',
    args: { ...pageArgs, status: t.arg({ type: StatusEnum, description: 'Default: any.' }) },
    resolve: ({ id }, args, context) => pageOf(logOf(context, deliveriesOf(id, args.status)), args),
  }),
);

const Result = resultUnion(
  'WebhookDeliveryResult',
  DeliveryType,
  'The delivery, or why nothing was sent.',
);

const TestInput = builder.inputType('WebhookTestInput', {
  description: 'Which webhook to test.',
  fields: (t) => ({ id: t.id({ required: true, description: "One of the viewer's." }) }),
});

builder.mutationField('webhookTest', (t) =>
  t.field({
    type: Result,
    description: `Sends a \`webhook.test\` message once, even to a webhook that is not ACTIVE, and waits for the answer. At most ${TESTS_PER_MINUTE} a minute.`,
    args: { input: t.arg({ type: TestInput, required: true, description: 'Which webhook.' }) },
    resolve: (_root, { input }, { desk, viewer }) =>
      orRefusal(() => testWebhook(desk, viewer.id, keyOf('Webhook', input.id))),
  }),
);

const RedeliverInput = builder.inputType('WebhookRedeliverInput', {
  description: 'Which message to send again.',
  fields: (t) => ({
    deliveryId: t.id({ required: true, description: 'A delivery of an ACTIVE webhook.' }),
  }),
});

builder.mutationField('webhookRedeliver', (t) =>
  t.field({
    type: Result,
    description:
      "Queues a message for now, with the same `webhook-id` and a new round of attempts. It goes to the webhook's present address, in its present format.",
    args: { input: t.arg({ type: RedeliverInput, required: true, description: 'Which message.' }) },
    resolve: (_root, { input }, { desk, viewer }) =>
      orRefusal(() => redeliver(desk, viewer.id, keyOf('WebhookDelivery', input.deliveryId))),
  }),
);
