import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { readBatches } from '../../src/db/backups/read-file.ts';
import { RESTORE_LOCK, setAside } from '../../src/db/backups/set-aside.ts';
import { withClient } from '../../src/db/with-client.ts';
import { startCandor } from '../../src/main.ts';
import { backUp } from '../../src/services/backups/back-up.ts';
import { checkBackup, restore } from '../../src/services/backups/restore.ts';
import { Settings } from '../../src/settings/settings.ts';
import { startAlpacaDesk } from '../support/alpaca-desk.ts';
import { apiOf, collect } from '../support/api.ts';
import { autopilotOf } from '../support/autopilot.ts';
import { AWKWARD_ROWS, contentsOf, needsOf, onDatabase, rewritten } from '../support/backups.ts';
import { cursorAfterAll } from '../support/feed-cursor.ts';
import { createGate } from '../support/gate.ts';
import { databaseUrl, onPostgres, POSTGRES_URL, uniqueName } from '../support/postgres.ts';
import { createTestDatabase, scratchFolder } from '../support/test-database.ts';

const desk = await startAlpacaDesk();
const { server, api, model, trader, exchange } = desk;
const needs = needsOf(server.environment);
const scratch = (name: string) => path.join(scratchFolder(), name);
const FAST = { symbols: ['ACME.DEMO'], depth: 'FAST' };

await server.desk.prisma.$executeRawUnsafe(
  `DO $$ BEGIN ${AWKWARD_ROWS.replace('SELECT setval', 'PERFORM setval')}; END $$`,
);
const sample = await backUp(needs, scratch('sample'));

test('a backup taken at work is restored exactly, and the work goes on once', async () => {
  const orderId = await trader.place({
    symbol: 'QUIL',
    quantity: '10',
    type: 'LIMIT',
    limitPrice: '90',
  });
  // As if the backup fell between the sending and the broker's answer.
  await server.desk.prisma.order.updateMany({ data: { status: 'PENDING', brokerOrderId: null } });
  await desk.ageOrders();
  await autopilotOf(api).update({ mode: 'TRADING', simulated: false });
  const before = await cursorAfterAll(server);
  const gate = createGate();
  model.respond = () => gate.opened.then(() => ({}));
  const runId = await api.start('analyze', FAST);
  await expect.poll(() => model.requests.length).toBeGreaterThan(0);

  const taken = await backUp(needs, scratchFolder());
  expect(statSync(taken).mode & 0o777).toBe(0o600);
  // A year in a drawer, which is long past the time for which the queue keeps a job.
  const lastYear = String(new Date().getUTCFullYear() - 1);
  const file = await rewritten(taken, (text) =>
    text
      .replace(/(?<="createdAt":")\d{4}-\d\d-\d\d/, `${lastYear}-01-01`)
      .replace(/"table":"pgboss.job"[^]*/, (jobs) =>
        jobs.replaceAll(/\d{4}-\d\d-\d\d /g, `${lastYear}-01-03 `),
      ),
  );
  gate.open();
  await collect(api.events(runId));
  const lostId = await api.finish('analyze', FAST);
  const lostCursor = await cursorAfterAll(server);
  await expect(restore(needs, file, { replace: true })).rejects.toThrow('The database is in use');

  await server.restart({
    async whileDown() {
      const present = await onDatabase(server.environment, contentsOf);
      await expect(restore(needs, file)).rejects.toThrow('Add --replace');
      // It fails only at the end, when the foreign keys are put back.
      const broken = await rewritten(file, (text) =>
        text.replace(/("table":"User".*)(\n\[.*)+/, '$1'),
      );
      await expect(restore(needs, broken, { replace: true })).rejects.toThrow('foreign key');

      const { replaced, notices } = await restore(needs, file, { replace: true });
      expect(notices).toEqual([expect.stringContaining('The autopilot is paused')]);
      // So neither refusal touched the data, and it was saved before it was replaced.
      expect(gunzipSync(readFileSync(replaced ?? '')).toString()).toContain(lostId.slice(4));
      const [restored, { rows: waiting }] = await onDatabase(server.environment, (pool) =>
        Promise.all([
          contentsOf(pool),
          pool.query(`SELECT keep_until > now() AS kept FROM pgboss.job WHERE state < 'active'`),
        ]),
      );
      expect(waiting).toEqual([{ kept: true }]);
      for (const part of ['"Persona"', '"Memory"', '"User"', 'constraints', 'triggers'])
        expect(restored[part], part).toEqual(present[part]);
    },
  });

  const events = await collect(api.events(runId));
  expect(events.map(({ sequence }) => sequence)).toEqual(events.map((_, index) => index + 1));
  expect(await api.read(runId, 'status decisions { id }')).toMatchObject({
    status: 'COMPLETED',
    decisions: [{}],
  });
  expect(await api.read(lostId, 'id')).toBeNull();
  expect(
    await server.desk.prisma.modelCall.count({ where: { id: { startsWith: 'awkward' } } }),
  ).toBe(1000);

  const FEED = `subscription ($after: String) { feed(after: $after, topics: [RUN]) { runEvent { sequence } } }`;
  const fed = await collect(api.subscribe(FEED, { after: before }), (event) =>
    isDeepStrictEqual(event, { runEvent: { sequence: events.length } }),
  );
  expect(fed).toEqual(events.map(({ sequence }) => ({ runEvent: { sequence } })));
  await expect(collect(api.subscribe(FEED, { after: lostCursor }))).rejects.toThrow(
    'CURSOR_UNKNOWN',
  );

  await expect.poll(() => trader.order(orderId, 'status')).toEqual({ status: 'ACCEPTED' });
  expect([await desk.postsOf(orderId), exchange.orders.length]).toEqual([1, 1]);
  expect(await autopilotOf(api).state('pause { reason }')).toEqual({ pause: { reason: 'DRIFT' } });
}, 300_000);

test('a file that is cut short, damaged, foreign or newer is named as such', async () => {
  const bytes = readFileSync(sample);
  const text = gunzipSync(bytes).toString();
  const flipped = Buffer.from(bytes).fill(0xff, bytes.length - 8, bytes.length - 4);
  const cases: [Buffer | string, string][] = [
    [bytes.subarray(0, bytes.length / 2), 'is cut short'],
    [bytes.subarray(0, -1), 'is cut short'],
    [gzipSync(text.slice(0, text.lastIndexOf('{"sha256"'))), 'is cut short'],
    ['', 'is cut short'],
    [flipped, 'is damaged'],
    [gzipSync(text.replace('12345678901234567890.10', '12345678901234567890.11')), 'is damaged'],
    [gzipSync(`${text}["more"]\n`), 'is damaged'],
    ['date,symbol\n', 'is not a Candor backup'],
    [gzipSync('-- PostgreSQL database dump'), 'is not a Candor backup'],
    [gzipSync('Candor backup 2\n'), 'A newer Candor'],
    [
      readFileSync(await rewritten(sample, (all) => all.replace('_initial', '_later'))),
      'A newer Candor',
    ],
  ];
  const file = scratch('bad');
  const empty = needsOf({ DATA_DIR: scratchFolder() });
  for (const [content, words] of cases) {
    writeFileSync(file, content);
    await expect(restore(empty, file)).rejects.toThrow(words);
  }
  await expect(checkBackup(`${file}.gz`)).rejects.toThrow('There is no file');
  await expect(backUp(empty, null)).rejects.toThrow('There is no data');
});

test('a backup overwrites no other file, and one that is stopped leaves the last one', async () => {
  const file = scratch('mine');
  writeFileSync(file, 'notes');
  await expect(backUp(needs, file)).rejects.toThrow('exists, and is no backup');
  await expect(backUp(needs, path.join(file, 'below'))).rejects.toThrow(/Cannot write|ENOTDIR/);
  writeFileSync(file, readFileSync(sample));
  await expect(backUp(needs, file, AbortSignal.abort())).rejects.toThrow('aborted');
  expect(readFileSync(file).equals(readFileSync(sample))).toBe(true);
  expect(readdirSync(path.dirname(file))).toEqual(['mine']);
});

test.runIf(POSTGRES_URL)('a backup holds one moment, while a writer goes on', async () => {
  const { prisma } = server.desk;
  const done = new AbortController();
  const writePair = (count: number) => prisma.$executeRaw`
    WITH first AS (INSERT INTO "CachedReply" VALUES (${`pair ${count}`}, '', now()))
    INSERT INTO "SourceRequest" VALUES (${`pair ${count}`}, '', now())`;
  const writer = async () => {
    for (let count = 1; !done.signal.aborted; count++) await writePair(count);
  };
  // The backup may take its moment before the writer's first commit.
  await writePair(0);
  const backup = backUp(needs, scratch('busy')).finally(() => done.abort());
  const [file] = await Promise.all([backup, writer()]);
  const batches = await collect(readBatches(file));
  const pairsIn = (name: string) =>
    batches.flatMap(({ table, rows }) =>
      table === name ? rows.filter((row) => row.includes('pair ')) : [],
    );
  expect(pairsIn('SourceRequest').length).toBeGreaterThan(0);
  expect(pairsIn('CachedReply')).toHaveLength(pairsIn('SourceRequest').length);
});

test.runIf(POSTGRES_URL)(
  'a restore keeps servers out, and one that is killed is undone',
  async () => {
    const database = await createTestDatabase();
    onTestFinished(() => database.drop());
    const environment = { OFFLINE: 'true', PORT: '0', ...database.environment };
    const before = await onDatabase(environment, contentsOf);
    await onDatabase(environment, (pool) =>
      withClient(pool, async (client) => {
        await client.query('SELECT pg_advisory_lock($1)', [RESTORE_LOCK]);
        await setAside(client);
        await client.query('CREATE TABLE "User" (half int); CREATE SCHEMA pgboss');
        await expect(startCandor(new Settings(environment))).rejects.toThrow('is being restored');
        await client.query('SELECT pg_advisory_unlock_all()');
      }),
    );
    await backUp(needsOf(environment), null);
    expect(await onDatabase(environment, contentsOf)).toEqual(before);

    await onDatabase(environment, (pool) => pool.query('CREATE TABLE invoices (id int)'));
    await expect(restore(needsOf(environment), sample, { replace: true })).rejects.toThrow(
      "public.invoices, which is not Candor's",
    );
  },
);

test.runIf(POSTGRES_URL)(
  'a move from PGlite to Postgres keeps every table, and runs on',
  async () => {
    const source = { OFFLINE: 'true', PORT: '0', USE_KEYCHAIN: 'false', DATA_DIR: scratchFolder() };
    const old = await startCandor(new Settings(source));
    await apiOf(old).finish('explain', { symbol: 'ACME.DEMO' });
    const runId = await apiOf(old).finish('analyze', FAST);
    const after = await apiOf(old).query('{ feedCursor }');
    await old.stop();
    const contents = await onDatabase(source, (pool) =>
      pool.query(AWKWARD_ROWS).then(() => contentsOf(pool)),
    );

    // Under a role that is no superuser, as an operator's is.
    const name = uniqueName();
    await onPostgres(`CREATE ROLE ${name} LOGIN PASSWORD 'test'`);
    await onPostgres(`CREATE DATABASE ${name} OWNER ${name}`);
    onTestFinished(async () => {
      await onPostgres(`DROP DATABASE ${name} WITH (FORCE)`);
      await onPostgres(`DROP ROLE ${name}`);
    });
    const url = Object.assign(new URL(databaseUrl(name) ?? ''), {
      username: name,
      password: 'test',
    });
    const target = { ...source, DATABASE_URL: url.href };
    const file = await backUp(needsOf(source), null);
    expect(await restore(needsOf(target), file)).toMatchObject({ replaced: null, notices: [] });
    expect(await onDatabase(target, contentsOf)).toEqual(contents);

    const moved = await startCandor(new Settings(target));
    onTestFinished(() => moved.stop());
    const there = apiOf(moved);
    expect(await there.read(runId, 'status')).toEqual({ status: 'COMPLETED' });
    const nextId = await there.finish('analyze', FAST);
    const feed = there.subscribe(
      `subscription ($after: String) { feed(after: $after, topics: [RUN]) { runEvent { type } subject { id } } }`,
      { after },
    );
    expect(await collect(feed, (event) => JSON.stringify(event).includes(nextId))).toContainEqual({
      runEvent: { type: 'RUN_STARTED' },
      subject: { id: nextId },
    });
  },
);
