import type { Instant } from '../../domain/time/instant.ts';
import type { Transaction } from '../database.ts';
import { Prisma } from '../generated/prisma/client.ts';
import { HORIZON } from './feed-era.ts';

const BATCH = 2000;

/**
 * Deletes a batch, and notes it in the same statement, so that no reader sees a gap without its
 * note. A run's events are its timeline, and stay for as long as it does.
 */
export async function deleteEventsBefore(prisma: Transaction, before: Instant): Promise<number> {
  const [deleted] = await prisma.$queryRaw<{ count: number }[]>`
    WITH deleted AS (
      DELETE FROM "Event" WHERE id IN (
        SELECT id FROM "Event" event
        WHERE at < ${new Date(before)} AND position < ${Prisma.raw(HORIZON)}
          AND NOT EXISTS (SELECT FROM "Run" WHERE id = event."streamId" AND event.topic = 'RUN')
        LIMIT ${BATCH}
      ) RETURNING topic, "ownerId", symbols, position, id
    ), noted AS (
      INSERT INTO "PrunedEvents" AS last (kind, topic, "ownerId", symbol, position, "eventId")
      SELECT DISTINCT ON (1) format('%s %s %s', topic, "ownerId", named), topic, "ownerId", named, position, id
      FROM deleted LEFT JOIN unnest(symbols) named ON true
      ORDER BY 1, position DESC, id DESC
      ON CONFLICT (kind) DO UPDATE SET position = EXCLUDED.position, "eventId" = EXCLUDED."eventId"
      WHERE (EXCLUDED.position, EXCLUDED."eventId") > (last.position, last."eventId")
    )
    SELECT count(*)::int FROM deleted`;
  return deleted?.count ?? 0;
}

/** Only those that the pruning has passed, so that one which is being written to stays. */
export function deleteEmptyStreams(prisma: Transaction): Promise<number> {
  return prisma.$executeRaw`
    DELETE FROM "EventStream" WHERE id IN (
      SELECT id FROM "EventStream" stream
      WHERE "lastPosition" <= (SELECT max(position) FROM "PrunedEvents")
        AND NOT EXISTS (SELECT FROM "Event" WHERE "streamId" = stream.id)
        AND NOT EXISTS (SELECT FROM "Run" WHERE id = stream.id)
      LIMIT ${BATCH} FOR UPDATE SKIP LOCKED
    )`;
}
