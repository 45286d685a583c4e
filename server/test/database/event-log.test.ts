import { setMaxListeners } from 'node:events';
import { afterAll, expect, test } from 'vitest';
import { openDatabase, type Transaction } from '../../src/db/database.ts';
import { appendEvent, StreamClosedError } from '../../src/db/events/append-event.ts';
import { openEventLog } from '../../src/db/events/event-log.ts';
import { readFeed } from '../../src/db/events/read-events.ts';
import { Notifications } from '../../src/db/notifications.ts';
import type { RunEventType } from '../../src/domain/runs/run-event.ts';
import { collect } from '../support/api.ts';
import { createGate } from '../support/gate.ts';
import { POSTGRES_URL } from '../support/postgres.ts';
import { createTestDatabase } from '../support/test-database.ts';

const quiet = { warn() {}, error() {} };
const created = await createTestDatabase();
const { DATABASE_URL, DATA_DIR } = created.environment;
const database = await openDatabase({ url: DATABASE_URL ?? null, dataDir: DATA_DIR }, quiet);
const { prisma, pool } = database;
const notifications = await Notifications.open(pool, quiet);
const log = await openEventLog(pool, notifications, quiet);
const { signal } = new AbortController();
setMaxListeners(0, signal);
afterAll(async () => {
  notifications.close();
  await database.close();
  await created.drop();
});

const append = (transaction: Transaction, subjectId: string, type: RunEventType = 'NODE_STARTED') =>
  appendEvent(transaction, { topic: 'RUN', subjectId, ownerId: null, symbols: [], type });

/** A transaction that has its id, and runs `finish` and commits only when told to. */
async function openTransaction(
  begin: (transaction: Transaction) => Promise<unknown>,
  finish?: (transaction: Transaction) => Promise<unknown>,
) {
  const [begun, release] = [createGate(), createGate()];
  const committed = prisma.$transaction(async (transaction) => {
    await begin(transaction);
    begun.open();
    await release.opened;
    await finish?.(transaction);
  });
  await begun.opened;
  return () => (release.open(), committed);
}

test('concurrent writers and rollbacks leave no gap, for any number of subscribers', async () => {
  const subscribers = Array.from({ length: 50 }, () => collect(log.followRun('busy', 0, signal)));
  await Promise.allSettled(
    Array.from({ length: 300 }, (_, index) =>
      prisma.$transaction(async (transaction) => {
        await append(transaction, 'busy');
        if (index % 6 === 0) throw new Error('Changed its mind');
      }),
    ),
  );
  await append(prisma, 'busy', 'RUN_COMPLETED');
  const expected = Array.from({ length: 251 }, (_, index) => index + 1);
  for (const events of await Promise.all(subscribers))
    expect(events.map((event) => event.sequence)).toEqual(expected);
  expect(await collect(log.followRun('busy', 0, signal))).toHaveLength(251);
});

test('nothing follows the end of a run', async () => {
  await append(prisma, 'over', 'RUN_CANCELLED');
  await expect(append(prisma, 'over')).rejects.toThrow(StreamClosedError);
});

test("an event's time is the real time, whatever the machine's zone", async () => {
  await append(prisma, 'timed', 'RUN_COMPLETED');
  const [event] = await collect(log.followRun('timed', 0, signal));
  const row = await prisma.event.findFirstOrThrow({ where: { streamId: 'timed' } });
  expect(Math.abs((event?.at ?? 0) - Date.now())).toBeLessThan(600_000);
  expect(row.at.getTime()).toBe(event?.at);
});

test('a subscriber who leaves while waiting is let go', async () => {
  const leaving = new AbortController();
  const events = collect(log.followRun('silent', 0, leaving.signal));
  await pool.query('SELECT 1');
  leaving.abort();
  expect(await events).toEqual([]);
});

// The embedded database runs one transaction at a time, so these races exist only on a server.

test.runIf(POSTGRES_URL)('the feed waits for a transaction that commits late', async () => {
  const cursor = await log.presentCursor();
  const commit = await openTransaction((transaction) => append(transaction, 'late'));
  await append(prisma, 'early');
  expect((await readFeed(pool, cursor)).events.map((event) => event.subjectId)).not.toContain(
    'early',
  );
  const seen = collect(log.followFeed(cursor, signal), (event) => event.subjectId === 'early');
  await commit();
  expect((await seen).map((event) => event.subjectId).slice(-2)).toEqual(['late', 'early']);
});

test.runIf(POSTGRES_URL)(
  "the feed keeps a run's order when an older transaction writes the later event",
  async () => {
    const cursor = await log.presentCursor();
    const commit = await openTransaction(
      (transaction) => transaction.$executeRaw`SELECT pg_current_xact_id()`,
      (transaction) => append(transaction, 'ordered', 'RUN_COMPLETED'),
    );
    await append(prisma, 'ordered');
    await commit();
    const seen = await collect(
      log.followFeed(cursor, signal),
      (event) => event.subjectId === 'ordered' && event.sequence === 2,
    );
    expect(
      seen.filter((event) => event.subjectId === 'ordered').map((event) => event.sequence),
    ).toEqual([1, 2]);
  },
);

test.runIf(POSTGRES_URL)(
  'an event written while the listener is cut off still arrives',
  async () => {
    const seen = collect(log.followRun('cut', 0, signal));
    const { rowCount } = await pool.query(
      `SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN%'`,
    );
    await append(prisma, 'cut', 'RUN_COMPLETED');
    expect(rowCount).toBe(1);
    expect(await seen).toHaveLength(1);
  },
);
