import type { Reach } from '../domain/webhooks/addresses.ts';
import type { Message } from '../domain/webhooks/message.ts';
import type { Answer } from '../domain/webhooks/retries.ts';
import type { WebhookFormat } from '../domain/webhooks/webhook.ts';

export interface WebhookPost {
  url: string;
  /** The same on every attempt. */
  id: string;
  /** Each gives a signature. */
  secrets: readonly string[];
  format: WebhookFormat;
  message: Message;
}

export interface WebhookSender {
  /** Throws an `ExpectedError` if the host is unknown or may not be contacted. It connects to nothing. */
  check(url: URL, reach: Reach): Promise<void>;
  /** Checks again, and makes one attempt. It throws only if the signal stops it. */
  send(post: WebhookPost, reach: Reach, signal?: AbortSignal): Promise<Answer>;
}
