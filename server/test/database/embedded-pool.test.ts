import { once } from 'node:events';
import { PGlite } from '@electric-sql/pglite';
import type pg from 'pg';
import { afterAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { createPglitePool } from '../../src/db/embedded/pglite-pool.ts';
import { scheduleUpkeep } from '../../src/db/embedded/upkeep.ts';

const database = await PGlite.create();
const pool = createPglitePool(database);
pool.on('connect', (client) => client.on('error', () => {}));
await pool.query('CREATE TABLE notes (text text)');

beforeEach(() => pool.query('DELETE FROM notes'));
afterAll(async () => {
  await pool.end();
  await database.close();
});

const notes = async () =>
  (await pool.query<{ text: string }>('SELECT text FROM notes')).rows.map((row) => row.text);

test('large concurrent queries each get their own answer', async () => {
  const texts = Array.from({ length: 200 }, (_, index) => `${index}:`.repeat(20_000));
  const echoes = await Promise.all(
    texts.map((text) => pool.query<{ text: string }>('SELECT $1::text AS text', [text])),
  );
  expect(echoes.filter(({ rows }, index) => rows[0]?.text !== texts[index])).toEqual([]);
});

describe('a repeated statement', () => {
  const prepared = async (part: string) =>
    (await pool.query(`SELECT FROM pg_prepared_statements WHERE statement LIKE '%${part}%'`))
      .rowCount;

  test('is prepared once for all connections, and only so many are kept', async () => {
    const doubled = (value: number) => pool.query<object>('SELECT 2 * $1::int AS doubled', [value]);
    const values = Array.from({ length: 450 }, (_, index) => index);
    const answers = await Promise.all(values.map(doubled));
    expect(answers.map(({ rows }) => rows)).toEqual(values.map((each) => [{ doubled: 2 * each }]));
    expect(await prepared('doubled')).toBe(1);
    for (const value of values) await pool.query(`SELECT ${value} + $1::int AS varied`, [1]);
    expect(await prepared('varied')).toBe(150);
  });

  test('works after it has failed, and after its table has changed', async () => {
    const read = async () =>
      (await pool.query<object>('SELECT * FROM later WHERE a = $1', [1])).rows;
    await expect(read()).rejects.toThrow('"later" does not exist');
    await pool.query('CREATE TABLE later AS SELECT 1 AS a');
    expect(await read()).toEqual([{ a: 1 }]);
    await pool.query('ALTER TABLE later ADD b int DEFAULT 2');
    expect(await read()).toEqual([{ a: 1, b: 2 }]);
  });
});

test("another connection's statement waits for an open transaction, and is no part of it", async () => {
  const client = await pool.connect();
  await client.query('BEGIN');
  const other = pool.query(`INSERT INTO notes VALUES ('kept')`);
  await client.query(`INSERT INTO notes VALUES ('undone')`);
  await client.query('ROLLBACK');
  client.release();
  await other;
  expect(await notes()).toEqual(['kept']);
});

describe('a dropped connection is rolled back before anyone else gets the session', () => {
  const leftOpen: Record<string, (client: pg.PoolClient) => Promise<unknown>> = {
    'inside a transaction': (client) => client.query(`BEGIN; INSERT INTO notes VALUES ('lost')`),
    'inside a failed transaction': async (client) => {
      await client.query(`BEGIN; INSERT INTO notes VALUES ('lost')`);
      await client.query('SELECT $1::int / 0', [1]).catch(() => {});
    },
    'before its Sync': async ({ connection }) => {
      connection.removeAllListeners('commandComplete');
      connection.removeAllListeners('parseComplete');
      connection.parse({ name: '', text: `INSERT INTO notes VALUES ('lost')`, types: [] }, false);
      connection.bind({}, false);
      connection.execute({}, false);
      connection.flush();
      await once(connection, 'commandComplete');
    },
  };

  test.each(Object.entries(leftOpen))('%s', async (_name, leaveOpen) => {
    const client = await pool.connect();
    await leaveOpen(client);
    const next = pool.query(`BEGIN; INSERT INTO notes VALUES ('next'); COMMIT`);
    client.connection.stream.destroy();
    client.release(true);
    await next;
    expect(await notes()).toEqual(['next']);
  });
});

test('a failed statement leaves the connection usable', async () => {
  const client = await pool.connect();
  await expect(client.query('SELECT $1::int', ['many'])).rejects.toThrow(/invalid input syntax/);
  expect((await client.query('SELECT $1::int AS number', [2])).rows).toEqual([{ number: 2 }]);
  client.release();
});

test('a listener hears a notification from another connection', async () => {
  const client = await pool.connect();
  await client.query('LISTEN bell');
  const heard = once(client, 'notification');
  await pool.query(`SELECT pg_notify('bell', $1)`, ['ring']);
  expect(await heard).toMatchObject([{ channel: 'bell', payload: 'ring' }]);
  client.release(true);
});

test('checkpoints and vacuums happen on a schedule', async () => {
  const state = async () =>
    (
      await pool.query<{ checkpoint: string; rows: number }>(
        `SELECT checkpoint_lsn::text AS checkpoint, reltuples AS rows FROM pg_control_checkpoint(), pg_class WHERE relname = 'notes'`,
      )
    ).rows[0];
  await pool.query(`INSERT INTO notes SELECT 'note' FROM generate_series(1, 50)`);
  const before = await state();
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const upkeep = scheduleUpkeep(pool, console);
  try {
    vi.advanceTimersByTime(30_000);
    await expect.poll(async () => (await state())?.checkpoint).not.toBe(before?.checkpoint);
    expect(before?.rows).not.toBe(50);
    vi.advanceTimersByTime(570_000);
    await expect.poll(async () => (await state())?.rows).toBe(50);
  } finally {
    upkeep.stop();
    vi.useRealTimers();
  }
});

// Last, since the database is of no use afterwards.
test('after a stack overflow, no write is acknowledged that did not happen', async () => {
  await pool.query(
    `CREATE FUNCTION endless() RETURNS int AS 'BEGIN RETURN endless(); END' LANGUAGE plpgsql`,
  );
  await expect(pool.query('SELECT endless()')).rejects.toThrow(/crashed|stack/);
  const acknowledged = await pool.query(`INSERT INTO notes VALUES ('after')`).then(
    () => ['after'],
    () => [],
  );
  expect(await notes().catch(() => [])).toEqual(acknowledged);
});
