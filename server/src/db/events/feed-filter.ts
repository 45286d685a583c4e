import type pg from 'pg';
import type { FeedTopic } from '../generated/prisma/enums.ts';
import { LostCursorError, placeOf } from './feed-cursor.ts';
import type { StoredEvent } from './read-events.ts';

export interface FeedFilter {
  /** Their own events pass, and the shared ones. Null is everyone's. */
  viewerId: string | null;
  /** Empty is all, like `symbols`. */
  topics: readonly FeedTopic[];
  symbols: readonly string[];
}

export const EVERY_EVENT: FeedFilter = { viewerId: null, topics: [], symbols: [] };

export function matches(event: StoredEvent, { viewerId, topics, symbols }: FeedFilter): boolean {
  return (
    (viewerId === null || event.ownerId === null || event.ownerId === viewerId) &&
    (topics.length === 0 || topics.includes(event.topic)) &&
    (symbols.length === 0 || event.symbols.some((symbol) => symbols.includes(symbol)))
  );
}

/** Throws if an event after the cursor has been pruned, and `matches` would have passed it. */
export async function requireNoGap(
  pool: pg.Pool,
  cursor: string,
  { viewerId, topics, symbols }: FeedFilter,
): Promise<void> {
  const { position, id } = placeOf(cursor);
  const { rows } = await pool.query(
    `SELECT 1 FROM "PrunedEvents"
     WHERE (position, "eventId") > ($1::bigint, $2::bigint)
       AND ($3::text IS NULL OR "ownerId" IS NULL OR "ownerId" = $3)
       AND (cardinality($4::text[]) = 0 OR topic::text = ANY($4))
       AND (cardinality($5::text[]) = 0 OR symbol = ANY($5))
     LIMIT 1`,
    [position, id, viewerId, topics, symbols],
  );
  if (rows.length > 0) throw new LostCursorError('CURSOR_EXPIRED');
}
