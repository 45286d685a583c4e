import type pg from 'pg';
import type { RunEvent, RunEventType } from '../../domain/runs/run-event.ts';
import type { Instant } from '../../domain/time/instant.ts';
import type { FeedTopic } from '../generated/prisma/enums.ts';
import { cursorOf, placeOf, type FeedPlace } from './feed-cursor.ts';
import { HORIZON, tagAt } from './feed-era.ts';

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
  /**
   * MORE: read on at once. HELD: an open transaction holds events back. WAIT: nothing yet. END:
   * nothing ever, which for the feed means that the cursor is not one of its own.
   */
  next: 'MORE' | 'HELD' | 'WAIT' | 'END';
  /** Some event after the cursor has been pruned, which a filter may or may not have wanted. */
  pruned?: boolean;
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

/** A page for each place, in one statement. */
export async function readStreams(
  pool: pg.Pool,
  places: readonly { streamId: string; after: number }[],
): Promise<EventPage[]> {
  const { rows } = await pool.query<
    { asked: number; closed: boolean | null } & (EventRow | { id: null })
  >(
    `SELECT asked::int, (SELECT closed FROM "EventStream" WHERE id = place.stream), event.*
     FROM unnest($1::text[], $2::int[]) WITH ORDINALITY place (stream, after, asked)
     LEFT JOIN LATERAL (
       SELECT *, ${tagAt('position')} AS tag FROM "Event"
       WHERE "streamId" = place.stream AND sequence > place.after ORDER BY sequence LIMIT ${PAGE_SIZE}
     ) event ON true
     ORDER BY asked, sequence`,
    [places.map(({ streamId }) => streamId), places.map(({ after }) => after)],
  );
  return places.map((_place, index) => {
    const own = rows.filter(({ asked }) => asked === index + 1);
    const events = own.flatMap((row) => (row.id === null ? [] : [eventFrom(row)]));
    if (events.length === PAGE_SIZE) return { events, next: 'MORE' };
    return { events, next: own[0]?.closed ? 'END' : 'WAIT' };
  });
}

interface CursorStanding {
  known: boolean;
  pruned: boolean;
}

/**
 * Everyone's events, so that one read can serve all subscribers. The caller filters. The cursor is
 * judged in the same statement, so that no pruning can come between the two.
 */
export async function readFeed(pool: pg.Pool, cursor: string): Promise<EventPage> {
  const { position, id, tag } = placeOf(cursor);
  const { rows } = await pool.query<
    CursorStanding & ((EventRow & { settled: boolean }) | { id: null })
  >(
    `WITH feed AS MATERIALIZED (
       SELECT ${HORIZON} AS horizon, ${tagAt('$1::bigint')} IS NOT DISTINCT FROM $3 AS in_era,
         EXISTS (SELECT FROM "PrunedEvents" WHERE (position, "eventId") > ($1::bigint, $2::bigint)) AS pruned
     )
     SELECT in_era AND $1 <= horizon AS known, pruned, event.*, position < horizon AS settled
     FROM feed LEFT JOIN (
       SELECT *, ${tagAt('position')} AS tag FROM "Event"
       WHERE (position, id) > ($1, $2) ORDER BY position, id LIMIT ${PAGE_SIZE}
     ) event ON true
     ORDER BY position, id`,
    [position, id, tag],
  );
  if (!rows[0]?.known) return { events: [], next: 'END' };
  const { pruned } = rows[0];
  const stored = rows.flatMap((row) => (row.id === null ? [] : [row]));
  const events = stored.filter((row) => row.settled).map(eventFrom);
  if (events.length < stored.length) return { events, pruned, next: 'HELD' };
  return { events, pruned, next: events.length === PAGE_SIZE ? 'MORE' : 'WAIT' };
}

/** The place of the last settled event, which lies before every event not yet committed. */
export async function readPresentCursor(pool: pg.Pool): Promise<string> {
  const { rows } = await pool.query<FeedPlace>(
    `SELECT position, id, ${tagAt('position')} AS tag FROM (
       (SELECT position, id FROM "Event" WHERE position < ${HORIZON} ORDER BY 1 DESC, 2 DESC LIMIT 1)
       UNION ALL (SELECT position, "eventId" FROM "PrunedEvents" ORDER BY 1 DESC, 2 DESC LIMIT 1)
       UNION ALL (SELECT COALESCE(max(start), 0), 0 FROM "FeedEra")
     ) place ORDER BY position DESC, id DESC LIMIT 1`,
  );
  const [place] = rows;
  if (!place) throw new Error('The database gave no place');
  return cursorOf(place);
}
