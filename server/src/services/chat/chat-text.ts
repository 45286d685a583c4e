import { randomUUID } from 'node:crypto';
import type { Desk } from '../desk.ts';
import { deltaStream } from '../runs/delta-stream.ts';
import { createTextPublisher } from '../runs/run-text.ts';

// Replies travel as agents' text does, with each reply as a node. The channel is the decision's id,
// or for the coach the trader's.

export interface ChatDelta {
  replyKey: string;
  text: string;
}

export function openReply(
  { notifications, logger }: Pick<Desk, 'notifications' | 'logger'>,
  channel: string,
) {
  const publisher = createTextPublisher(channel, notifications, logger);
  const key = { node: randomUUID(), symbol: null };
  return { write: (text: string) => publisher.write(key, text), flush: () => publisher.flush() };
}

/** Every reply on the channel, from any process, from now until the signal. */
export function followReplies(
  { text: relay }: Pick<Desk, 'text'>,
  channel: string,
  signal: AbortSignal,
): AsyncIterable<ChatDelta> {
  const { deltas, end } = deltaStream<ChatDelta>((onDelta) =>
    relay.watch(channel, ({ node, text }) => onDelta({ replyKey: node, text })),
  );
  signal.addEventListener('abort', end);
  return deltas;
}
