import {
  deleteWebhook,
  pauseWebhook,
  resumeWebhook,
  updateWebhook,
} from '../../services/webhooks/edit-webhooks.ts';
import { builder } from '../builder.ts';
import { orRefusal, resultUnion } from '../errors.ts';
import { TopicEnum } from '../feed/feed-topic.ts';
import { keyOf } from '../global-id.ts';
import { FormatEnum, WebhookResult } from './webhook.ts';

const ID = { required: true, description: "One of the viewer's webhooks." } as const;

const UpdateInput = builder.inputType('WebhookUpdateInput', {
  description: 'What to change, by the rules of `WebhookCreateInput`. What is left out stays.',
  fields: (t) => ({
    id: t.id(ID),
    name: t.string({ description: 'A new name.' }),
    url: t.string({ description: 'A new address, which also gets the messages that wait.' }),
    format: t.field({ type: FormatEnum, description: 'A new format, likewise.' }),
    topics: t.field({ type: [TopicEnum], description: 'In place of the present ones.' }),
    symbols: t.stringList({ description: 'In place of the present ones. Empty: every symbol.' }),
  }),
});

builder.mutationField('webhookUpdate', (t) =>
  t.field({
    type: WebhookResult,
    description: 'Edits a webhook. Its secret, its status and its place in the feed stay.',
    args: { input: t.arg({ type: UpdateInput, required: true, description: 'The changes.' }) },
    resolve: (_root, { input }, { desk, viewer }) =>
      orRefusal(() => updateWebhook(desk, viewer.id, keyOf('Webhook', input.id), input)),
  }),
);

const PauseInput = builder.inputType('WebhookPauseInput', {
  description: 'Which webhook to pause.',
  fields: (t) => ({ id: t.id(ID) }),
});

builder.mutationField('webhookPause', (t) =>
  t.field({
    type: WebhookResult,
    description: 'Stops sending, and keeps its place in the feed.',
    args: { input: t.arg({ type: PauseInput, required: true, description: 'Which webhook.' }) },
    resolve: (_root, { input }, { desk, viewer }) =>
      orRefusal(() => pauseWebhook(desk, viewer.id, keyOf('Webhook', input.id))),
  }),
);

const ResumeInput = builder.inputType('WebhookResumeInput', {
  description: 'Which webhook to resume, and from where.',
  fields: (t) => ({
    id: t.id(ID),
    skipMissed: t.boolean({
      description:
        'True: go on from now, and give up what waits. Default: send all that it missed.',
    }),
  }),
});

builder.mutationField('webhookResume', (t) =>
  t.field({
    type: WebhookResult,
    description: 'Makes a webhook ACTIVE, and tries what waits at once.',
    args: { input: t.arg({ type: ResumeInput, required: true, description: 'Which webhook.' }) },
    resolve: (_root, { input }, { desk, viewer }) =>
      orRefusal(() =>
        resumeWebhook(desk, viewer.id, keyOf('Webhook', input.id), input.skipMissed ?? false),
      ),
  }),
);

const DeleteInput = builder.inputType('WebhookDeleteInput', {
  description: 'Which webhook to delete.',
  fields: (t) => ({ id: t.id(ID) }),
});

const DeletionType = builder.objectRef<{ webhookId: string }>('WebhookDeletion').implement({
  description: 'A webhook is gone.',
  fields: (t) => ({ webhookId: t.exposeID('webhookId', { description: 'The id that it had.' }) }),
});

const DeletionResult = resultUnion(
  'WebhookDeletionResult',
  DeletionType,
  'The deletion, or why nothing changed.',
);

builder.mutationField('webhookDelete', (t) =>
  t.field({
    type: DeletionResult,
    description: 'Deletes a webhook with its log, and with what waits to be sent.',
    args: { input: t.arg({ type: DeleteInput, required: true, description: 'Which webhook.' }) },
    resolve: (_root, { input }, { desk, viewer }) =>
      orRefusal(async () => {
        await deleteWebhook(desk, viewer.id, keyOf('Webhook', input.id));
        return { webhookId: input.id };
      }),
  }),
);
