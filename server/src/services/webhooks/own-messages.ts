import type { Webhook } from '../../db/generated/prisma/client.ts';
import { globalId, messageOf } from '../../domain/webhooks/message.ts';
import { FIELDS } from '../../settings/fields.ts';
import type { Settings } from '../../settings/settings.ts';

const SENTENCES = {
  'webhook.test': (name: string) => `This is a test of your Candor webhook "${name}".`,
  'webhook.gap': (name: string) =>
    `Your Candor webhook "${name}" has missed events that are no longer kept. It goes on from now.`,
};

/** The columns of a delivery that is about the webhook itself. */
export function ownMessage(settings: Settings, webhook: Webhook, type: keyof typeof SENTENCES) {
  const { id: webhookId, name } = webhook;
  const subject = { id: globalId('Webhook', webhookId), name };
  const message = messageOf(
    { type, at: Date.now(), cursor: null, topic: null, subjectId: subject.id, symbols: [] },
    { sentence: SENTENCES[type](name), path: '/webhooks', subject },
    settings.get(FIELDS.publicUrl),
  );
  return { ...message, webhookId, thread: type };
}
