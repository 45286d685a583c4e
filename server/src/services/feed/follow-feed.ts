import type { EventLog } from '../../db/events/event-log.ts';
import type { StoredEvent } from '../../db/events/read-events.ts';

export interface FeedFilter {
  viewerId: string;
  /** Empty is all, like `symbols`. */
  topics: readonly StoredEvent['topic'][];
  symbols: readonly string[];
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
    if (topics.length > 0 && !topics.includes(event.topic)) continue;
    if (symbols.length > 0 && !event.symbols.some((symbol) => symbols.includes(symbol))) continue;
    yield event;
  }
}
