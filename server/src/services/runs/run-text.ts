import { z } from 'zod';
import type { Notifications } from '../../db/notifications.ts';
import type { TextDelta } from '../../domain/runs/run-event.ts';
import type { Logger } from '../../ports/logger.ts';

// Agents' text travels by notification alone: batched, best effort, never stored.

const TEXT_CHANNEL = 'candor_text';
/** Often enough to read as typing, and seldom enough to leave the database to the real work. */
const BATCH_MS = 80;
/** At six bytes for an escaped character, this stays under a notification's 8,000 bytes. */
const PIECE = /.{1,1200}/gsu;

const messageSchema = z.object({
  runId: z.string(),
  node: z.string(),
  symbol: z.string().nullable(),
  text: z.string(),
});

export interface TextPublisher {
  write(key: Omit<TextDelta, 'text'>, text: string): void;
  flush(): Promise<void>;
}

export function createTextPublisher(
  runId: string,
  notifications: Notifications,
  logger: Logger,
): TextPublisher {
  const waiting = new Map<string, TextDelta>();
  let timer: NodeJS.Timeout | undefined;
  let sent: Promise<void> = Promise.resolve();

  function flush(): Promise<void> {
    clearTimeout(timer);
    timer = undefined;
    const payloads = [...waiting.values()].flatMap((delta) =>
      // The index keeps two equal pieces apart: Postgres folds equal notifications into one.
      (delta.text.match(PIECE) ?? []).map((text, index) =>
        JSON.stringify({ ...delta, runId, text, index }),
      ),
    );
    waiting.clear();
    if (payloads.length === 0) return sent;
    // Chained, so that batches cannot overtake one another on different connections.
    sent = sent
      .then(() => notifications.notify(TEXT_CHANNEL, payloads))
      .catch((err: unknown) => logger.warn({ err }, 'Cannot publish text'));
    return sent;
  }

  return {
    flush,
    write(key, text) {
      const writer = `${key.node} ${key.symbol}`;
      waiting.set(writer, { ...key, text: (waiting.get(writer)?.text ?? '') + text });
      timer ??= setTimeout(() => void flush(), BATCH_MS);
    },
  };
}

/** Hands each run's text to those who watch it in this process. */
export interface TextRelay {
  watch(runId: string, onDelta: (delta: TextDelta) => void): () => void;
}

export async function openTextRelay(notifications: Notifications): Promise<TextRelay> {
  const watchers = new Map<string, Set<(delta: TextDelta) => void>>();
  await notifications.listen(TEXT_CHANNEL, {
    onNotification(payload) {
      if (watchers.size === 0) return;
      const { runId, ...delta } = messageSchema.parse(JSON.parse(payload));
      for (const onDelta of watchers.get(runId) ?? []) onDelta(delta);
    },
  });
  return {
    watch(runId, onDelta) {
      const ofRun = watchers.get(runId) ?? new Set();
      watchers.set(runId, ofRun.add(onDelta));
      return () => {
        ofRun.delete(onDelta);
        if (ofRun.size === 0) watchers.delete(runId);
      };
    },
  };
}
