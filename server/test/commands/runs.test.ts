import { afterAll, expect, test } from 'vitest';
import { z } from 'zod';
import { apiOf, collect } from '../support/api.ts';
import { serveCandor, spawnCandor } from '../support/candor-process.ts';
import { FOLDER_STORY, writeMarketFolder } from '../support/market-folder.ts';
import { startModelServer } from '../support/model-server.ts';
import { createTestDatabase } from '../support/test-database.ts';

const [database, ownDatabase] = [await createTestDatabase(), await createTestDatabase()];
const folder = await writeMarketFolder();
const model = await startModelServer();
const market = { MARKET_DATA_DIR: folder.directory };
const server = await serveCandor({
  ...database.environment,
  ...market,
  LLM_BASE_URL: model.baseUrl,
  LLM_MODEL: 'test-model',
  LLM_PRICES: 'test-model=1/2',
  LLM_MAX_CONCURRENT: '1',
});
afterAll(async () => {
  await server.kill('SIGKILL');
  await Promise.all([model.close(), folder.remove(), database.drop(), ownDatabase.drop()]);
});

const candor = (...args: string[]) => spawnCandor(args, database.environment);
const ANALYZE = ['analyze', 'ZETA', '--depth', 'fast', '--as-of', '2024-06-28'];

test('with no server running, explain starts its own, shows progress and prints the finding', async () => {
  const title = 'Zetaline Robotics beats earnings estimates \u001B[2J and raises guidance';
  await folder.write(
    'news/ZETA.jsonl',
    JSON.stringify({ published_at: '2024-02-21T21:10:00Z', title }),
  );
  const args = ['explain', 'zeta', '--date', FOLDER_STORY.earningsDay, '--demo-trader'];
  const { exitCode, stdout, stderr } = await spawnCandor(args, {
    ...ownDatabase.environment,
    ...market,
  }).ended;
  expect(exitCode).toBe(0);
  expect(stderr).toMatch(/^started ZETA anomaly_detection\ndone +ZETA anomaly_detection\n/);
  expect(stdout).toMatch(
    /2024-02-22: \+18\.00%\nCompany news, strong evidence\n[^]*Warning: [^]*Engine: RULES/,
  );
  expect(stdout).not.toContain('\u001B');
});

test("a command's own server leaves an interrupted run to a server with its settings", async () => {
  const withModel = {
    ...ownDatabase.environment,
    ...market,
    LLM_BASE_URL: model.baseUrl,
    LLM_MODEL: 'test-model',
    DRAIN_SECONDS: '1',
  };
  model.respond = () => ({ interrupt: 'stall' });
  const first = await serveCandor(withModel);
  const id = await apiOf(first).start('analyze', { symbols: ['QUIL'], depth: 'FAST' });
  await first.kill('SIGTERM');
  model.respond = undefined;

  // Two at once, so that one has to wait for the other.
  const commands = [1, 2].map(
    () => spawnCandor(['explain', 'ACME.DEMO'], ownDatabase.environment).ended,
  );
  expect(await Promise.all(commands)).toMatchObject([{ exitCode: 0 }, { exitCode: 0 }]);

  const second = await serveCandor(withModel);
  const events = await collect(apiOf(second).events(id)).finally(() => second.kill('SIGKILL'));
  expect(events.at(-1)?.type).toBe('RUN_COMPLETED');
});

test('--json prints the run and nothing else', async () => {
  const { exitCode, stdout } = await candor(...ANALYZE, '--json').ended;
  expect(exitCode).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    status: 'COMPLETED',
    depth: 'FAST',
    decisions: [{ priceDate: '2024-06-27' }],
    usage: { cost: { currency: 'USD' }, reusedReplies: 0 },
    sources: expect.arrayContaining([expect.objectContaining({ topic: 'PRICE', stale: false })]),
  });
});

test('the footer tells of cost, reuse and sources, and --fresh reuses nothing', async () => {
  const again = await candor(...ANALYZE).ended;
  expect(again.stdout).toMatch(
    /Engine: .*reused repl.*, cost [\d.]+ USD.*\nForecast method .*\nSources\n +price: /,
  );
  model.respond = ({ agent }) =>
    agent === 'manager' ? { fields: { thesis: 'Support is at $98,765.' } } : {};
  const fresh = await candor(...ANALYZE, '--fresh').ended;
  expect(fresh.stdout).not.toContain('reused');
  expect(fresh.stdout).toContain('Support is at $98,765 (unsupported).');
});

test('--incognito prints no link and drops its run, and medium is PRO', async () => {
  model.respond = ({ agent }) =>
    agent === 'manager' ? { fields: { thesis: 'Support is at $98,765.' } } : {};
  const args = ['analyze', 'ACME.DEMO', '--depth', 'Medium', '--incognito', '--json'];
  const { stdout, stderr } = await candor(...args).ended;
  const run: unknown = JSON.parse(stdout);
  expect(run).toMatchObject({
    depth: 'PRO',
    incognito: true,
    decisions: [
      { unsupportedClaims: expect.arrayContaining([{ field: 'thesis', text: '$98,765' }]) },
    ],
  });
  expect(stderr).not.toContain('/runs/');
  expect(await apiOf(server).read(z.object({ id: z.string() }).parse(run).id, 'id')).toBeNull();
});

test.each([
  [['explain', 'NOPE'], /No source knows the symbol NOPE/],
  [['explain', 'ZETA', '--date', 'yesterday'], /a real date/],
  [['analyze', 'A,B,C', 'D', 'E', 'F'], /one to five/],
])('bad input exits with 2: %j', async (args, message) => {
  const { exitCode, stdout, stderr } = await candor(...args, '--json').ended;
  expect({ exitCode, stderr }).toEqual({ exitCode: 2, stderr: expect.stringMatching(message) });
  expect(JSON.parse(stdout)).toEqual({
    error: { exitCode: 2, message: expect.stringMatching(message) },
  });
});

test.each([
  ['technical', 3, /confidence in/],
  ['manager', 1, /ZETA failed: /],
])('a failed %s exits with %i', async (failing, exitCode, printed) => {
  await folder.write(
    'news/ZETA.jsonl',
    JSON.stringify({ published_at: '2024-06-26T12:00:00Z', title: 'Zetaline wins a contract' }),
  );
  model.respond = ({ agent }) => (agent === failing ? { status: 402 } : {});
  expect(
    await candor(...ANALYZE, '--fresh', '--outlook', failing === 'manager' ? 'day' : 'month').ended,
  ).toMatchObject({
    exitCode,
    stdout: expect.stringMatching(printed),
  });
});

test('Ctrl-C cancels the run', async () => {
  model.respond = () => ({ interrupt: 'stall' });
  const command = candor('analyze', 'QUIL', '--fresh');
  await expect.poll(() => command.output.stderr).toContain('started QUIL technical');
  // The endpoint serves one call at a time, and that one stalls.
  await expect.poll(() => command.output.stderr).toMatch(/^waiting .*: \S/m);
  expect(await command.kill('SIGINT')).toMatchObject({ exitCode: 130 });
  expect(await apiOf(server).query('{ runs(first: 1) { nodes { status } } }')).toEqual({
    nodes: [{ status: 'CANCELLED' }],
  });
});
