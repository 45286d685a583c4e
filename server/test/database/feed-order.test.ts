import { setTimeout as sleep } from 'node:timers/promises';
import * as fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { openDatabase } from '../../src/db/database.ts';
import { appendEvent, type NewEvent } from '../../src/db/events/append-event.ts';
import { openEventLog } from '../../src/db/events/event-log.ts';
import { placeOf } from '../../src/db/events/feed-cursor.ts';
import { openFeedEra } from '../../src/db/events/feed-era.ts';
import { EVERY_EVENT, type FeedFilter } from '../../src/db/events/feed-filter.ts';
import { deleteEmptyStreams, deleteEventsBefore } from '../../src/db/events/prune-rows.ts';
import type { StoredEvent } from '../../src/db/events/read-events.ts';
import { Notifications } from '../../src/db/notifications.ts';
import { DAY_MS } from '../../src/domain/time/instant.ts';
import { collect } from '../support/api.ts';
import { POSTGRES_URL } from '../support/postgres.ts';
import { createTestDatabase } from '../support/test-database.ts';

const quiet = { info() {}, warn() {}, error() {} };
const created = await createTestDatabase();
const { DATABASE_URL, DATA_DIR } = created.environment;
const database = await openDatabase({ url: DATABASE_URL ?? null, dataDir: DATA_DIR }, quiet);
const { prisma, pool } = database;
const notifications = await Notifications.open(pool, quiet);
const log = await openEventLog(pool, notifications, quiet);
const { signal } = new AbortController();
afterAll(async () => {
  notifications.close();
  await database.close();
  await created.drop();
});

const EVENT = { topic: 'MOVE', ownerId: null, symbols: [] } satisfies Partial<NewEvent>;
const nameOf = (event: StoredEvent) => `${event.subjectId} ${event.sequence}`;
const isAbout = (subjectId: string) => (event: StoredEvent) => event.subjectId === subjectId;
const until = (subjectId: string, cursor: string, filter?: FeedFilter) =>
  collect(log.followFeed(cursor, signal, filter), isAbout(subjectId));
const subjectsUntil = async (...args: Parameters<typeof until>) =>
  (await until(...args)).map((event) => event.subjectId);

/** Gives its cursor, once no open transaction holds it back. */
async function write(subjectId: string, event: Partial<NewEvent> = {}): Promise<string> {
  const before = await log.presentCursor();
  await appendEvent(prisma, { ...EVENT, subjectId, ...event });
  return (await until(subjectId, before)).at(-1)?.cursor ?? '';
}

async function pruneAll(): Promise<void> {
  while (await deleteEventsBefore(prisma, Date.now() + DAY_MS));
}

const script = fc.record({
  stream: fc.nat(7),
  beforeMs: fc.nat(12),
  afterMs: fc.nat(12),
  fate: fc.constantFrom('commit', 'commit', 'commit', 'commit', 'roll back', 'write nothing'),
});

// The embedded database runs one transaction at a time, so only a server commits out of order.
test('every subscriber gets every event once and in one order, however transactions commit', async () => {
  const start = await write('start');
  const scripts = fc.sample(script, { seed: 20_261_231, numRuns: POSTGRES_URL ? 400 : 60 });
  const commits: number[] = [];

  async function writer(): Promise<void> {
    for (let next = scripts.pop(); next; next = scripts.pop()) {
      const { stream, beforeMs, afterMs, fate } = next;
      await prisma
        .$transaction(async (transaction) => {
          const [row] = await transaction.$queryRaw<{ id: string }[]>`
            SELECT pg_current_xact_id()::text AS id`;
          await sleep(beforeMs);
          if (fate !== 'write nothing')
            await appendEvent(transaction, { ...EVENT, subjectId: `stream ${stream}` });
          await sleep(afterMs);
          if (fate === 'roll back') throw new RangeError('Changed its mind');
          commits.push(Number(row?.id));
        })
        .catch((error: unknown) => {
          if (!(error instanceof RangeError)) throw error;
        });
      // As when the database restarts under the writers.
      if (scripts.length % 50 === 0) await openFeedEra(pool, { embedded: true });
    }
  }

  async function subscriber(reconnectEvery: number): Promise<StoredEvent[]> {
    const seen: StoredEvent[] = [];
    while (seen.at(-1)?.subjectId !== 'end') {
      let left = reconnectEvery;
      const events = log.followFeed(seen.at(-1)?.cursor ?? start, signal);
      seen.push(...(await collect(events, (event) => --left === 0 || event.subjectId === 'end')));
    }
    return seen;
  }

  const subscribers = Promise.all([1, 7, 50, Infinity, Infinity].map(subscriber));
  await Promise.all(Array.from({ length: 12 }, writer));
  await write('end');

  const stored = await prisma.event.findMany({
    where: { streamId: { startsWith: 'stream' } },
    orderBy: [{ position: 'asc' }, { id: 'asc' }],
  });
  const expected = stored.map(({ streamId, sequence }) => `${streamId} ${sequence}`);
  const replayed = await until('end', start);
  expect(replayed.map(nameOf)).toEqual([...expected, 'end 1']);
  for (const seen of await subscribers) expect(seen).toEqual(replayed);
  for (const { subjectId } of replayed) {
    const sequences = replayed.filter(isAbout(subjectId)).map((event) => event.sequence);
    expect(sequences).toEqual(sequences.map((_, index) => index + 1));
  }
  const overtaken = commits.some((id, index) => id < (commits[index - 1] ?? 0));
  expect(overtaken).toBe(POSTGRES_URL !== undefined);
});

test('a cursor expires only if it has missed an event that its filter would pass', async () => {
  const [owner, other] = await prisma.user.findMany();
  const viewerId = owner?.id ?? '';
  const old = await write('old');
  await write('private', { topic: 'ORDER', ownerId: other?.id, symbols: ['ZETA'] });
  const last = await write('shared', { topic: 'DRAFT', symbols: ['QUIL', 'ACME'] });
  await pruneAll();
  expect(await log.presentCursor()).toBe(last);
  await write('new', { topic: 'ORDER', ownerId: viewerId, symbols: ['ZETA'] });

  const own = { viewerId, topics: [], symbols: [] };
  expect(await subjectsUntil('new', last, own)).toEqual(['new']);
  expect(await subjectsUntil('new', old, { ...own, topics: ['ORDER'] })).toEqual(['new']);
  expect(await subjectsUntil('new', old, { ...own, symbols: ['ZETA'] })).toEqual(['new']);
  const expired = { code: 'CURSOR_EXPIRED' };
  for (const filter of [own, { ...own, symbols: ['ZETA', 'ACME'] }, EVERY_EVENT]) {
    await expect(until('new', old, filter)).rejects.toMatchObject(expired);
    await expect(log.readFeed(old, filter)).rejects.toMatchObject(expired);
  }
  await deleteEmptyStreams(prisma);
  const streams = await prisma.eventStream.findMany({ where: { closed: false } });
  expect(streams.map(({ id }) => id)).toEqual(['new']);
});

test('a subscriber whom the pruning overtakes gets an error, and no gap', async () => {
  const start = await write('before the backlog');
  await prisma.$transaction(async (transaction) => {
    for (let count = 0; count < 230; count++)
      await appendEvent(transaction, { ...EVENT, subjectId: 'backlog' });
  });
  await write('after the backlog');
  const sequences: number[] = [];
  const read = async () => {
    for await (const { sequence } of log.followFeed(start, signal)) {
      if (sequences.push(sequence) > 1) continue;
      await pruneAll();
      await write('beyond the gap');
    }
  };
  await expect(read()).rejects.toMatchObject({ code: 'CURSOR_EXPIRED' });
  expect(sequences).toEqual(sequences.map((_, index) => index + 1));
});

test('after a restore into a younger cluster, order holds and a cursor of the lost future is refused', async () => {
  // The source's transaction ids were far ahead of this cluster's.
  await pool.query(`UPDATE "FeedEra" SET shift = shift + 1000000`);
  const kept = await write('first');
  await write('second');
  const lost = await write('after the backup');
  await pool.query(`
    DELETE FROM "EventStream" WHERE id = 'after the backup';
    UPDATE "FeedEra" SET shift = 0`);

  await openFeedEra(pool);
  const eras = await prisma.feedEra.count();
  await openFeedEra(pool);
  expect(await prisma.feedEra.count()).toBe(eras);
  let newest = await write('restored');
  expect(await subjectsUntil('restored', kept)).toEqual(['second', 'restored']);
  // Also once the new events have passed it.
  while (Number(placeOf(newest).position) <= Number(placeOf(lost).position)) {
    await pool.query(`UPDATE "FeedEra" SET shift = shift + 1000`);
    newest = await write('later');
  }
  await expect(until('later', lost)).rejects.toMatchObject({ code: 'CURSOR_UNKNOWN' });
});

test("a cursor of the future or of another database is refused, and a released version's goes on", async () => {
  const { position, id, tag } = placeOf(await write('present'));
  const strangers = [`9${position}-1-${tag}`, `${position}-${id}-0123456789`, `9${position}-0`];
  for (const cursor of strangers)
    await expect(until('present', cursor)).rejects.toMatchObject({ code: 'CURSOR_UNKNOWN' });

  await pool.query('DELETE FROM "EventStream"; DELETE FROM "PrunedEvents"; DELETE FROM "FeedEra"');
  const ofEvent = await write('released');
  const { rows } = await pool.query<{ cursor: string }>(
    `SELECT pg_snapshot_xmin(pg_current_snapshot()) || '-0' AS cursor`,
  );
  expect(ofEvent).toMatch(/^\d+-\d+$/);
  await openFeedEra(pool);
  await write('upgraded');
  for (const cursor of [ofEvent, rows[0]?.cursor ?? ''])
    expect(await subjectsUntil('upgraded', cursor)).toEqual(['upgraded']);
});
