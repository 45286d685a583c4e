import type pg from 'pg';
import type { RunEvent, RunEventType } from '../../domain/runs/run-event.ts';
import type { Instant } from '../../domain/time/instant.ts';
import type { FeedTopic } from '../generated/prisma/enums.ts';
import { cursorOf, placeOf, type FeedPlace } from './feed-cursor.ts';

export interface StoredEvent {
  cursor: string;
  topic: FeedTopic;
  subjectId: string;
  sequence: number;
  ownerId: string | null;
  symbols: string[];
  at: Instant;
  runEvent: RunEvent | null;
  tradeId: string | null;
}

export interface EventPage {
  events: StoredEvent[];
  /** MORE: read on at once. HELD: an open transaction holds events back. WAIT: nothing yet. END: nothing ever. */
  next: 'MORE' | 'HELD' | 'WAIT' | 'END';
}

interface EventRow extends FeedPlace, Pick<RunEvent, 'sequence' | 'node' | 'symbol' | 'message'> {
  streamId: string;
  ownerId: string | null;
  topic: FeedTopic;
  symbols: string[];
  type: RunEventType | null;
  tradeId: string | null;
  at: Date;
}

const PAGE_SIZE = 200;

/** Every transaction with a lower id has ended, so no event can still appear below it. */
const HORIZON = 'pg_snapshot_xmin(pg_current_snapshot())::text::bigint';

function eventFrom(row: EventRow): StoredEvent {
  const { streamId, ownerId, topic, symbols, sequence, type, node, symbol, message } = row;
  const at = row.at.getTime();
  const runEvent = type && { runId: streamId, sequence, type, node, symbol, message, at };
  return {
    cursor: cursorOf(row),
    topic,
    subjectId: streamId,
    sequence,
    ownerId,
    symbols,
    at,
    runEvent,
    tradeId: row.tradeId,
  };
}

export async function readStream(
  pool: pg.Pool,
  streamId: string,
  after: number,
): Promise<EventPage> {
  const { rows } = await pool.query<{ closed: boolean } & (EventRow | { id: null })>(
    `SELECT stream.closed, event.* FROM "EventStream" stream
     LEFT JOIN "Event" event ON event."streamId" = stream.id AND event.sequence > $2
     WHERE stream.id = $1 ORDER BY event.sequence LIMIT ${PAGE_SIZE}`,
    [streamId, after],
  );
  const events = rows.flatMap((row) => (row.id === null ? [] : [eventFrom(row)]));
  if (events.length === PAGE_SIZE) return { events, next: 'MORE' };
  return { events, next: rows[0]?.closed ? 'END' : 'WAIT' };
}

/** Everyone's events, so that one read can serve all subscribers. The caller filters. */
export async function readFeed(pool: pg.Pool, cursor: string): Promise<EventPage> {
  const { position, id } = placeOf(cursor);
  const { rows } = await pool.query<EventRow & { settled: boolean }>(
    `SELECT *, position < ${HORIZON} AS settled FROM "Event"
     WHERE (position, id) > ($1::bigint, $2::bigint) ORDER BY position, id LIMIT ${PAGE_SIZE}`,
    [position, id],
  );
  const events = rows.filter((row) => row.settled).map(eventFrom);
  if (events.length < rows.length) return { events, next: 'HELD' };
  return { events, next: events.length === PAGE_SIZE ? 'MORE' : 'WAIT' };
}

/** A cursor that lies before every event not yet committed. */
export async function readPresentCursor(pool: pg.Pool): Promise<string> {
  const { rows } = await pool.query<FeedPlace>(`SELECT ${HORIZON} AS position, 0::bigint AS id`);
  const [place] = rows;
  if (!place) throw new Error('The database gave no snapshot');
  return cursorOf(place);
}
