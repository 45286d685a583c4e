import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { apiOf, collect } from '../support/api.ts';
import { serveCandor, spawnCandor } from '../support/candor-process.ts';
import { POSTGRES_URL } from '../support/postgres.ts';
import { createTestDatabase, scratchFolder } from '../support/test-database.ts';

const database = await createTestDatabase();
const { environment } = database;
let server = await serveCandor(environment);
afterAll(async () => {
  await server.kill('SIGKILL');
  await database.drop();
});

const refusal = (pattern: RegExp) => ({
  exitCode: 5,
  stdout: '',
  stderr: expect.stringMatching(new RegExp(`^.*${pattern.source}.*\n$`)),
});

test('a busy port is one line that says what to do', async () => {
  const second = spawnCandor(['serve'], {
    DATA_DIR: scratchFolder(),
    PORT: new URL(server.url).port,
  });
  expect(await second.ended).toEqual(refusal(/is in use.*set PORT/));
});

test.skipIf(POSTGRES_URL)('so is a data folder that another process has open', async () => {
  expect(await spawnCandor(['serve'], environment).ended).toEqual(
    refusal(/Another Candor process.*set DATA_DIR/),
  );
});

test('so is a bad setting, from a .env file too', async () => {
  const folder = scratchFolder();
  writeFileSync(path.join(folder, '.env'), '\uFEFFRISK_MAX_POSITION=10%\r\n');
  expect(await spawnCandor(['serve'], { DATA_DIR: folder }).ended).toEqual(
    refusal(/RISK_MAX_POSITION cannot be "10%".*such as 0\.1/),
  );
});

test('so is a Postgres server that refuses, without its password', async () => {
  const DATABASE_URL = `postgres://user:hunter2@${new URL(server.url).host}/candor`;
  const ended = await spawnCandor(['serve'], { DATA_DIR: scratchFolder(), DATABASE_URL }).ended;
  expect(ended).toEqual(refusal(/Cannot reach Postgres.*DATABASE_URL/));
  expect(ended.stderr).not.toContain('hunter2');
});

test('a command goes through the server that is running', async () => {
  const { exitCode, stderr } = await spawnCandor(
    ['analyze', 'acme.demo', '--depth', 'fast'],
    environment,
  ).ended;
  expect({ exitCode, stderr }).toEqual({
    exitCode: 0,
    stderr: expect.stringContaining(`Using the server at ${server.url}`),
  });
  expect(await apiOf(server).query('{ decisions { totalCount } }')).toEqual({ totalCount: 1 });
});

test('after kill -9 the folder opens at once, and a run that was acknowledged finishes', async () => {
  const id = await apiOf(server).start('analyze', { symbols: ['ACME.DEMO'], depth: 'FAST' });
  await server.kill('SIGKILL');
  server = await serveCandor(environment);
  const events = await collect(apiOf(server).events(id));
  expect(events.map((event) => event.sequence)).toEqual(
    Array.from({ length: 12 }, (_, index) => index + 1),
  );
  expect(events.at(-1)?.type).toBe('RUN_COMPLETED');
});

test('SIGTERM stops it cleanly, even with a subscriber connected', async () => {
  const feed = collect(
    apiOf(server).subscribe('subscription { feed { cursor } }', {}, 'SSE'),
  ).catch(() => []);
  await apiOf(server).query('{ viewer { id } }');
  expect(await server.kill('SIGTERM')).toMatchObject({ exitCode: 0, stderr: '' });
  await feed;
});
