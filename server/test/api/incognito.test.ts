import { afterAll, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { KEPT_AFTER_END_MS } from '../../src/services/incognito/incognito-runs.ts';
import { everythingStored } from '../support/everything-stored.ts';
import { apiOf, collect, TRANSPORTS } from '../support/api.ts';
import { createGate } from '../support/gate.ts';
import { startModelServer } from '../support/model-server.ts';
import { recentListing } from '../support/recent-listing.ts';
import { startTestServer } from '../support/test-server.ts';
import { startYahooServer } from '../support/yahoo-server.ts';

const yahoo = await startYahooServer(['HUSH', 'LOUD', 'SPY'].map(recentListing));
const model = await startModelServer();
const server = await startTestServer({
  YAHOO_BASE_URL: yahoo.url,
  LLM_BASE_URL: model.baseUrl,
  LLM_MODEL: 'test-model',
});
const [api, demo] = [apiOf(server), apiOf(server, 'demo')];
afterAll(async () => {
  await server.stop();
  await Promise.all([yahoo.close(), model.close()]);
});

const SECRET = { symbols: ['HUSH'], depth: 'FAST', incognito: true, fresh: false };
const drop = (id: string) =>
  api.query('mutation ($id: ID!) { runDelete(input: { id: $id }) { __typename } }', { id });

test('a whole run, with its search and its chart, changes no row; an ordinary one does', async () => {
  const before = await everythingStored(server.desk.prisma);
  await api.query('{ instrumentSearch(query: "HUSH", incognito: true) { symbol } }');
  await api.query(
    '{ instrument(symbol: "HUSH", incognito: true) { quote { at } indicators { close } } }',
  );
  const id = await api.finish('analyze', SECRET);
  const fields = `status incognito usage { modelCalls } transcript { agent } decisions { run { incognito } reports { status }
    instrument { prices(from: "2000-01-01", to: "2000-01-02") { source } anomalies(from: "2000-01-01", to: "2000-01-02") { date } } }`;
  expect(await api.read(id, fields)).toMatchObject({
    status: 'COMPLETED',
    incognito: true,
    usage: { modelCalls: 2 },
    decisions: [{ run: { incognito: true }, instrument: { prices: { source: 'Yahoo Finance' } } }],
  });
  expect(await everythingStored(server.desk.prisma)).toEqual(before);

  await api.finish('analyze', { ...SECRET, symbols: ['LOUD'], incognito: false });
  expect((await everythingStored(server.desk.prisma)).join()).toMatch(/^(?!.*HUSH).*LOUD/s);
});

test('it reads no cached reply, and its manager is told that the portfolio is not shared', async () => {
  await api.finish('analyze', { ...SECRET, symbols: ['LOUD'], incognito: false });
  model.requests.length = 0;
  await api.finish('analyze', { ...SECRET, symbols: ['LOUD'] });
  expect(model.requests.map((request) => request.agent)).toEqual(['technical', 'manager']);
  expect(model.requests[1]?.prompt).toContain('NOT SHARED');
  expect(model.requests[1]?.prompt).not.toMatch(/UNAVAILABLE|Account (equity|cash)/);
});

test.each(TRANSPORTS)(
  'it streams like any run over %s, to whoever has its id, and is in no list',
  async (transport) => {
    const gate = createGate();
    model.respond = ({ agent }) =>
      agent === 'manager'
        ? gate.opened
        : { chunkDelayMs: 50, chunkCount: 30, fields: { summary: 'Slowly. '.repeat(40) } };
    const listed = await api.query('{ runs { totalCount } }');
    const id = await api.start('analyze', SECRET);
    const events = collect(demo.events(id, 1, transport));
    const text = await collect(
      api.subscribe('subscription ($id: ID!) { runText(runId: $id) { node } }', { id }, transport),
      () => {
        gate.open();
        return false;
      },
    );
    expect(text).toContainEqual({ node: 'manager' });
    expect((await events).map((event) => event.sequence)).toEqual(
      Array.from({ length: 11 }, (_, index) => index + 2),
    );
    expect(id).toMatch(/^Run_[\da-f]{8}-[\da-f]{4}-4/);
    expect(await api.query('{ runs { totalCount } }')).toEqual(listed);
  },
);

test('dropping it aborts its call, ends its stream, and leaves nothing to find', async () => {
  model.requests.length = 0;
  model.respond = () => ({ interrupt: 'stall' });
  const id = await api.start('analyze', SECRET);
  await expect.poll(() => model.requests.length).toBe(1);
  let dropped: Promise<unknown> | undefined;
  const events = await collect(api.events(id), () => {
    dropped ??= drop(id);
    return false;
  });
  expect(await dropped).toEqual({ __typename: 'RunDeletion' });
  expect(events.at(-1)?.type).toBe('RUN_CANCELLED');
  await expect.poll(() => model.requests[0]?.signal.aborted).toBe(true);
  expect(await api.read(id, 'id')).toBeNull();
});

test('one that nobody drops is forgotten a short time after it ends', async () => {
  model.respond = undefined;
  const timers = vi.spyOn(globalThis, 'setTimeout');
  const id = await api.finish('analyze', SECRET);
  const forget = timers.mock.calls.find(([, delayMs]) => delayMs === KEPT_AFTER_END_MS)?.[0];
  timers.mockRestore();
  const { decisions } = z
    .object({ decisions: z.tuple([z.object({ id: z.string() })]) })
    .parse(await api.read(id, 'decisions { id }'));
  const findDecision = () => api.query('query ($id: ID!) { node(id: $id) { id } }', decisions[0]);
  expect(await findDecision()).toEqual(decisions[0]);
  forget?.();
  expect([await api.read(id, 'id'), await findDecision()]).toEqual([null, null]);
});
