import { afterAll, expect, test } from 'vitest';
import { apiOf, collect } from '../support/api.ts';
import { serveCandor } from '../support/candor-process.ts';
import { FOLDER_END as asOf } from '../support/desk-fixture.ts';
import { createGate } from '../support/gate.ts';
import { FOLDER_STORY, writeMarketFolder } from '../support/market-folder.ts';
import { startModelServer } from '../support/model-server.ts';
import { createTestDatabase } from '../support/test-database.ts';

const database = await createTestDatabase();
const folder = await writeMarketFolder();
const model = await startModelServer();
const environment = {
  ...database.environment,
  MARKET_DATA_DIR: folder.directory,
  LLM_BASE_URL: model.baseUrl,
  LLM_MODEL: 'test-model',
  // So that a busy machine finishes the run before the stop gives up on it.
  DRAIN_SECONDS: '60',
};
let server = await serveCandor(environment);
afterAll(async () => {
  await server.kill('SIGKILL');
  await Promise.all([model.close(), folder.remove(), database.drop()]);
});

const calledAgents = () => model.requests.map((request) => request.agent);

test('kill -9 among the analysts and at the manager repeats only the calls in flight', async () => {
  const stalled = new Set(['news', 'manager']);
  model.respond = ({ agent }) => (stalled.delete(agent) ? { interrupt: 'stall' } : {});
  const id = await apiOf(server).start('analyze', { symbols: ['ZETA'], asOf });
  for (const [agent, modelCalls] of [
    ['news', 3],
    ['manager', 6],
  ] as const) {
    await expect.poll(calledAgents, { timeout: 60_000 }).toContain(agent);
    await expect
      .poll(() => apiOf(server).read(id, 'usage { modelCalls }'))
      .toEqual({ usage: { modelCalls } });
    await server.kill('SIGKILL');
    server = await serveCandor(environment);
  }
  const events = await collect(apiOf(server).events(id));
  expect(events.map((event) => event.sequence)).toEqual(
    Array.from({ length: 20 }, (_, index) => index + 1),
  );
  expect(calledAgents().toSorted()).toEqual([
    'bear',
    'bull',
    'fundamental',
    'manager',
    'manager',
    'market',
    'news',
    'news',
    'technical',
  ]);
  expect(await apiOf(server).query('{ decisions { totalCount } }')).toEqual({ totalCount: 1 });
});

test('kill -9 in the coaching node leaves one coaching and one memory', async () => {
  const stalled = new Set(['coach']);
  model.respond = ({ agent }) => (stalled.delete(agent) ? { interrupt: 'stall' } : {});
  const input = { symbol: 'ZETA', date: FOLDER_STORY.earningsDay, personas: [] };
  const id = await apiOf(server).start('explain', input);
  const memories = () => apiOf(server).query('{ memories { nodes { kind run { id } } } }');
  await expect.poll(calledAgents, { timeout: 60_000 }).toContain('coach');
  expect(await memories()).toEqual({ nodes: [] });
  await server.kill('SIGKILL');
  server = await serveCandor(environment);

  const events = await collect(apiOf(server).events(id));
  expect(events.at(-1)).toMatchObject({ type: 'RUN_COMPLETED' });
  expect(calledAgents().filter((agent) => agent === 'coach')).toHaveLength(2);
  expect(await apiOf(server).read(id, 'coaching { advice }')).toEqual({
    coaching: { advice: expect.any(String) },
  });
  expect(await memories()).toEqual({ nodes: [{ kind: 'COACHING', run: { id } }] });
});

test('SIGTERM lets a run that is nearly done finish, and its subscriber see the end', async () => {
  const gate = createGate();
  model.respond = ({ agent }) =>
    agent === 'manager' ? gate.opened.then(() => ({ delayMs: 300 })) : {};
  const id = await apiOf(server).start('analyze', { symbols: ['QUIL'], asOf, depth: 'FAST' });
  const events = await collect(apiOf(server).events(id), ({ type, node }) => {
    if (type === 'NODE_STARTED' && node === 'manager') {
      server.child.kill('SIGTERM');
      gate.open();
    }
    return type === 'RUN_COMPLETED';
  });
  expect(events).toHaveLength(12);
  expect(await server.ended).toMatchObject({ exitCode: 0, stderr: '' });
});
