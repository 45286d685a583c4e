import type { EventLog } from '../../db/events/event-log.ts';
import type { StoredEvent } from '../../db/events/read-events.ts';

export interface FeedFilter {
  viewerId: string;
  /** Null is all, like `symbols`. */
  topics: readonly StoredEvent['topic'][] | null;
  symbols: readonly string[] | null;
}

/** The viewer's own events and the shared ones, after the cursor. */
export async function* followFeed(
  events: EventLog,
  cursor: string,
  { viewerId, topics, symbols }: FeedFilter,
  signal: AbortSignal,
): AsyncGenerator<StoredEvent> {
  for await (const event of events.followFeed(cursor, signal)) {
    if (event.ownerId !== null && event.ownerId !== viewerId) continue;
    if (topics && !topics.includes(event.topic)) continue;
    if (symbols && !event.symbols.some((symbol) => symbols.includes(symbol))) continue;
    yield event;
  }
}
