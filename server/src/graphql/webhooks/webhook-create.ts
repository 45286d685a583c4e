import type { Webhook } from '../../db/generated/prisma/client.ts';
import { MAX_NAME_LENGTH, MAX_SYMBOLS } from '../../domain/webhooks/webhook.ts';
import { createWebhook, rotateSecret } from '../../services/webhooks/edit-webhooks.ts';
import { builder } from '../builder.ts';
import { orRefusal, resultUnion } from '../errors.ts';
import { TopicEnum } from '../feed/feed-topic.ts';
import { keyOf } from '../global-id.ts';
import { FormatEnum, WebhookType } from './webhook.ts';

const SecretType = builder.objectRef<Webhook>('WebhookSecret').implement({
  description: 'A new signing secret, which is shown only this once.',
  fields: (t) => ({
    secret: t.exposeString('secret', {
      description: '`whsec_` and then base64, as any Standard Webhooks library takes it.',
    }),
    webhook: t.field({
      type: WebhookType,
      description: 'What it signs for.',
      resolve: (row) => row,
    }),
  }),
});

const Result = resultUnion(
  'WebhookSecretResult',
  SecretType,
  'The secret, or why nothing changed.',
);

const CreateInput = builder.inputType('WebhookCreateInput', {
  description: 'What to send, and where.',
  fields: (t) => ({
    name: t.string({ required: true, description: `Up to ${MAX_NAME_LENGTH} characters.` }),
    url: t.string({
      required: true,
      description:
        'An https:// or http:// address. A user name and password in it are sent as basic authentication. A private one is refused unless WEBHOOK_ALLOW_PRIVATE is true.',
    }),
    format: t.field({ type: FormatEnum, description: 'Default: JSON.' }),
    topics: t.field({ type: [TopicEnum], required: true, description: 'At least one.' }),
    symbols: t.stringList({
      description: `At most ${MAX_SYMBOLS}. With any, an event that names none of them is left out. Default: none.`,
    }),
  }),
});

builder.mutationField('webhookCreate', (t) =>
  t.field({
    type: Result,
    description: "Posts the chosen events of the viewer's feed to an address, from now on.",
    args: { input: t.arg({ type: CreateInput, required: true, description: 'The webhook.' }) },
    resolve: (_root, { input }, { desk, viewer }) =>
      orRefusal(() =>
        createWebhook(desk, viewer.id, {
          ...input,
          format: input.format ?? 'JSON',
          symbols: input.symbols ?? [],
        }),
      ),
  }),
);

const RotateInput = builder.inputType('WebhookSecretRotateInput', {
  description: 'Whose secret to replace.',
  fields: (t) => ({
    id: t.id({ required: true, description: "One of the viewer's webhooks." }),
    keepPrevious: t.boolean({
      description:
        'Whether the old secret signs too for a day, while the receiver is changed. Default: true.',
    }),
  }),
});

builder.mutationField('webhookSecretRotate', (t) =>
  t.field({
    type: Result,
    description: 'Gives a webhook a new signing secret.',
    args: { input: t.arg({ type: RotateInput, required: true, description: 'Which webhook.' }) },
    resolve: (_root, { input }, { desk, viewer }) =>
      orRefusal(() =>
        rotateSecret(desk, viewer.id, keyOf('Webhook', input.id), input.keepPrevious ?? true),
      ),
  }),
);
