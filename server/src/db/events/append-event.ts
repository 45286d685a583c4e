import { FINAL_EVENT_TYPES, type RunEvent } from '../../domain/runs/run-event.ts';
import type { Transaction } from '../database.ts';
import { Prisma } from '../generated/prisma/client.ts';
import type { FeedTopic } from '../generated/prisma/enums.ts';
import { POSITION } from './feed-era.ts';

/** Its payload is the stream's id, and says only "look again". */
export const EVENTS_CHANNEL = 'candor_events';

export interface NewEvent extends Partial<Pick<RunEvent, 'type' | 'node' | 'symbol' | 'message'>> {
  topic: FeedTopic;
  /** What it is about. Each subject has a stream of its own. */
  subjectId: string;
  /** Null when everyone may see it. */
  ownerId: string | null;
  symbols: string[];
  /** The fill that an ORDER event reports. */
  tradeId?: string;
}

/** What else an event's statement does. */
export interface EventCompanions {
  /** A query that gives one row if the event should be written. */
  onlyIf: Prisma.Sql;
  /** Named subqueries, each ending in a comma. One that reads `stream` acts only if the event is written. */
  writes: Prisma.Sql;
}

/** The run has already ended. Thrown so that the change which the event reports is rolled back. */
export class StreamClosedError extends Error {}

/**
 * Takes the stream's next sequence under its row lock, inserts and notifies, in one statement. Says
 * whether it did, which it does not on a closed stream.
 *
 * The position follows the transaction's id, which lets the feed wait for transactions that commit
 * out of order. It never falls below the stream's last one, so the feed keeps each stream's order.
 */
export async function appendEventWith(
  transaction: Transaction,
  event: NewEvent,
  { onlyIf, writes }: EventCompanions,
): Promise<boolean> {
  const {
    topic,
    subjectId,
    ownerId,
    symbols,
    type = null,
    node = null,
    symbol = null,
    message = null,
    tradeId = null,
  } = event;
  const closes = type !== null && FINAL_EVENT_TYPES.includes(type);
  const appended = await transaction.$executeRaw`
    WITH condition AS (${onlyIf}), stream AS (
      INSERT INTO "EventStream" AS last (id, "lastSequence", "lastPosition", closed)
      SELECT ${subjectId}, 1, ${Prisma.raw(POSITION)}, ${closes} FROM condition
      ON CONFLICT (id) DO UPDATE SET
        "lastSequence" = last."lastSequence" + 1,
        "lastPosition" = GREATEST(last."lastPosition", EXCLUDED."lastPosition"),
        closed = EXCLUDED.closed
      WHERE NOT last.closed
      RETURNING id, "lastSequence", "lastPosition"
    ), ${writes} event AS (
      INSERT INTO "Event" ("streamId", sequence, position, "ownerId", topic, symbols, type, node, symbol, message, "tradeId", at)
      SELECT id, "lastSequence", "lastPosition", ${ownerId}, ${topic}::"FeedTopic", ${symbols}::text[],
        ${type}::"RunEventType", ${node}, ${symbol}, ${message}, ${tradeId}, clock_timestamp()
      FROM stream
      RETURNING "streamId"
    )
    SELECT pg_notify(${EVENTS_CHANNEL}, "streamId") FROM event`;
  return appended > 0;
}

export async function appendEvent(transaction: Transaction, event: NewEvent): Promise<void> {
  const alone = { onlyIf: Prisma.sql`SELECT`, writes: Prisma.empty };
  if (!(await appendEventWith(transaction, event, alone)))
    throw new StreamClosedError(`The stream ${event.subjectId} is closed`);
}
