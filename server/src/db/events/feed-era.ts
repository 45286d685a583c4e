// A position is made from a transaction id, which a restore can set back and a move makes
// meaningless. So each start or copy of the database begins an era, above every position so far.
import { randomBytes } from 'node:crypto';
import type pg from 'pg';
import { withClient } from '../with-client.ts';

const SHIFT = 'COALESCE((SELECT shift FROM "FeedEra" ORDER BY start DESC LIMIT 1), 0)';
const OLDEST_OPEN = 'pg_snapshot_xmin(pg_current_snapshot())::text::bigint';
const SERVER_START = `extract(epoch FROM pg_postmaster_start_time()) || ' '`;

/** Of an event that this transaction writes. */
export const POSITION = `(pg_current_xact_id()::text::bigint + ${SHIFT})`;

/** Every transaction that could write below it has ended. */
export const HORIZON = `(${OLDEST_OPEN} + ${SHIFT})`;

/** Null before the first era, where cursors had no tag. */
export const tagAt = (position: string) =>
  `(SELECT tag FROM "FeedEra" WHERE start <= ${position} ORDER BY start DESC LIMIT 1)`;

const IS_CURRENT = `
  SELECT FROM "FeedEra"
  WHERE start = (SELECT max(start) FROM "FeedEra") AND origin = ${SERVER_START} || xmin::text`;

/** A cursor from before the first era could be any transaction id up to the present one. */
const BEGIN_ERA = `
  INSERT INTO "FeedEra" (start, tag, shift, origin)
  SELECT start, $1, GREATEST(${SHIFT}, start - ${OLDEST_OPEN}), ${SERVER_START} || pg_current_xact_id()::xid::text
  FROM (
    SELECT 1 + GREATEST(
      COALESCE((SELECT max(start) FROM "FeedEra"), pg_current_xact_id()::text::bigint),
      (SELECT max("lastPosition") FROM "EventStream"),
      (SELECT max(position) FROM "PrunedEvents")
    ) AS start
  ) next`;

/**
 * Call it before any event is written. The embedded database starts with its process, and cannot
 * tell that its folder was put back, so it begins an era each time.
 */
export async function openFeedEra(pool: pg.Pool, { embedded = false } = {}): Promise<void> {
  const isCurrent = async (session: pg.Pool | pg.PoolClient) =>
    !embedded && (await session.query(IS_CURRENT)).rowCount === 1;
  if (await isCurrent(pool)) return;
  await withClient(pool, async (client) => {
    await client.query('BEGIN');
    // Keeps out writers of events, and other processes that are doing the same.
    await client.query('LOCK "EventStream" IN SHARE ROW EXCLUSIVE MODE');
    if (!(await isCurrent(client))) await client.query(BEGIN_ERA, [randomBytes(5).toString('hex')]);
    await client.query('COMMIT');
  });
}
