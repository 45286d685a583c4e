import { instantFrom } from '../../db/columns.ts';
import type { Webhook, WebhookStatus } from '../../db/generated/prisma/client.ts';
import { MAX_WEBHOOKS_PER_USER, type WebhookFormat } from '../../domain/webhooks/webhook.ts';
import { builder } from '../builder.ts';
import { describedEnum } from '../enums.ts';
import { resultUnion } from '../errors.ts';
import { TopicEnum } from '../feed/feed-topic.ts';

export const FormatEnum = describedEnum<WebhookFormat>(
  'WebhookFormat',
  'How a message is written. All but JSON send one sentence, and only for what a person would want to hear.',
  {
    JSON: 'Every event, with a summary of its subject, for a program.',
    SLACK: "For Slack's incoming webhooks.",
    MATTERMOST: "For Mattermost's incoming webhooks.",
    DISCORD: "For a Discord channel's webhooks.",
    TEXT: 'A text/plain body, as ntfy takes.',
  },
);

const StatusEnum = describedEnum<WebhookStatus>('WebhookStatus', 'Whether a webhook sends.', {
  ACTIVE: 'It does.',
  PAUSED: 'Its user has paused it.',
  DISABLED: 'Candor switched it off: see `disabledReason`.',
});

export const WebhookType = builder.objectRef<Webhook>('Webhook');

builder.node(WebhookType, {
  description: "An address to which chosen events of a user's feed are posted. Private to them.",
  id: { resolve: ({ id }) => id },
  fields: (t) => ({
    name: t.exposeString('name', { description: "Its user's name for it." }),
    origin: t.string({
      description:
        'The scheme, host and port of its address. The rest is often a secret, and is never shown.',
      resolve: ({ url }) => new URL(url).origin,
    }),
    format: t.expose('format', { type: FormatEnum, description: 'How its messages are written.' }),
    topics: t.expose('topics', { type: [TopicEnum], description: 'What it is told of.' }),
    symbols: t.exposeStringList('symbols', {
      description:
        'Empty: every event of those topics. Otherwise only those that name one of these.',
    }),
    status: t.expose('status', { type: StatusEnum, description: 'Whether it sends.' }),
    disabledReason: t.exposeString('disabledReason', {
      nullable: true,
      description: 'Null unless it is DISABLED.',
    }),
    failingSince: t.field({
      type: 'DateTime',
      nullable: true,
      description: 'The first failure since its last success, in real time. Null with none.',
      resolve: ({ failingSince }) => instantFrom(failingSince),
    }),
    previousSecretExpiresAt: t.field({
      type: 'DateTime',
      nullable: true,
      description: 'Until when the secret before the present one signs too. Null if it does not.',
      resolve: ({ previousSecretUntil: until }) =>
        until && until.getTime() > Date.now() ? until : null,
    }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'In real time.' }),
  }),
});

export const WebhookResult = resultUnion(
  'WebhookResult',
  WebhookType,
  'The webhook, or why nothing changed.',
);

builder.queryField('webhooks', (t) =>
  t.field({
    type: [WebhookType],
    description: `The viewer's, oldest first: at most ${MAX_WEBHOOKS_PER_USER}.`,
    resolve: (_root, _args, { desk, viewer }) =>
      desk.prisma.webhook.findMany({ where: { ownerId: viewer.id }, orderBy: { id: 'asc' } }),
  }),
);
