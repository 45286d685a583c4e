import type { Webhook, WebhookDelivery } from '../../db/generated/prisma/client.ts';
import { globalId } from '../../domain/webhooks/message.ts';
import { reachOf, type WebhookDesk } from './webhook-desk.ts';

function secretsOf({ secret, previousSecret, previousSecretUntil }: Webhook): string[] {
  const overlaps = previousSecretUntil !== null && previousSecretUntil.getTime() > Date.now();
  return overlaps && previousSecret !== null ? [secret, previousSecret] : [secret];
}

/** Sends once. Gives the answer, and the columns that log it as the delivery's last word. */
export async function attempt(
  { webhookSender, settings }: WebhookDesk,
  webhook: Webhook,
  delivery: WebhookDelivery,
  signal?: AbortSignal,
) {
  const { url, format } = webhook;
  const id = globalId('WebhookDelivery', delivery.id);
  const post = { url, format, id, secrets: secretsOf(webhook), message: delivery };
  const attemptedAt = new Date();
  const answer = await webhookSender.send(post, reachOf(settings), signal);
  const logged = {
    status: answer.problem === null ? ('DELIVERED' as const) : ('FAILED' as const),
    attempts: { increment: 1 },
    attemptedAt,
    durationMs: Date.now() - attemptedAt.getTime(),
    responseStatus: answer.status,
    problem: answer.problem,
    dueAt: null,
  };
  return { answer, logged };
}
