import { once } from 'node:events';
import { auditServer } from 'graphql-http';
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { addKey } from '../support/accounts.ts';
import { apiOf } from '../support/api.ts';
import { mcpOf } from '../support/mcp-client.ts';
import { openSocketProbe } from '../support/socket-probe.ts';
import { startTestServer } from '../support/test-server.ts';

const server = await startTestServer({ LOG_LEVEL: 'info' });
afterAll(() => server.stop());
const api = apiOf(server);
const url = `${server.url}/graphql`;

const lines: object[] = [];
const keep = (details: object, msg: string) => void lines.push({ ...details, msg });
Object.assign(server.desk.logger, { info: keep, error: keep });

const JSON_BODY = { 'Content-Type': 'application/json' };
const SSE = { Accept: 'text/event-stream' };
const FEED = 'subscription { feed { cursor } }';

const post = (query: string, variables?: object, headers = {}, signal?: AbortSignal) =>
  fetch(url, {
    method: 'POST',
    headers: { ...JSON_BODY, ...headers },
    body: JSON.stringify({ query, variables }),
    signal,
  });
/** With no Content-Length. */
const streamed = (text: string) => ({
  method: 'POST',
  headers: JSON_BODY,
  body: new Blob([text]).stream(),
  duplex: 'half',
});
const firstEvent = async (response: Response): Promise<unknown> =>
  JSON.parse(/^data: (.+)$/m.exec(await response.text())?.[1] ?? 'null');
const scrape = async () => (await fetch(`${server.url}/metrics`)).text();
const subscribers = (transport: string) => async () =>
  Number(
    new RegExp(`^candor_subscribers{transport="${transport}"} (.+)`, 'm').exec(await scrape())?.[1],
  );

const refused = (code: string, limit: number) => ({
  errors: [
    {
      message: expect.stringContaining(limit.toLocaleString('en-US')),
      extensions: { code, limit },
    },
  ],
});

function useSetting(name: string, value: string): void {
  const before = server.desk.settings.overrides;
  server.desk.settings.adopt(server.desk.settings.with([{ name, value }]).overrides);
  onTestFinished(() => server.desk.settings.adopt(before));
}

test('the graphql-http audit finds no error, warning or notice', async () => {
  const results = await auditServer({ url });
  expect(results.length).toBeGreaterThan(50);
  const faults = results.flatMap((one) =>
    one.status === 'ok' ? [] : `${one.name}: ${one.reason}`,
  );
  expect(faults).toEqual([]);
});

describe('limits', () => {
  const pages = (count: number) =>
    `query ($n: Int) { backtests(first: $n) { nodes { ${'decisions(first: $n) { nodes { backtest {'.repeat(count - 1)}
      id status warnings { __typename } ${'} } }'.repeat(count - 1)} } } }`;
  const many = (count: number, text: (index: number) => string) =>
    Array.from({ length: count }, (_, index) => text(index)).join(' ');
  const deepList: unknown = JSON.parse('['.repeat(2000) + ']'.repeat(2000));

  test.each([
    [
      'QUERY_TOO_DEEP',
      40,
      `{ moves { nodes { ${'story {'.repeat(40)} id ${'}'.repeat(40)} } } }`,
      {},
    ],
    ['TOO_MANY_ALIASES', 1000, `{ ${many(1001, (n) => `a${n}: feedCursor`)} }`, {}],
    ['TOO_MANY_TOKENS', 20_000, `{ ${'a '.repeat(400_000)} }`, {}],
    ['TOO_MANY_REPEATS', 200_000, `{ ${'feedCursor '.repeat(19_000)} }`, {}],
    [
      'TOO_MANY_SELECTIONS',
      20_000,
      `{ __schema { ...F0 } } ${many(60, (n) => `fragment F${n} on __Schema { ...F${n + 1} ...F${n + 1} }`)}`,
      {},
    ],
    ['QUERY_TOO_COSTLY', 25_000_000, pages(4), { n: 100 }],
    [
      'VARIABLES_TOO_DEEP',
      32,
      'subscription ($s: [String!]) { feed(symbols: $s) { cursor } }',
      { s: deepList },
    ],
  ])('%s, on each transport', async (code, limit, query, variables) => {
    const refusal = refused(code, limit);
    const strict = await post(query, variables, { Accept: 'application/graphql-response+json' });
    expect([strict.status, await strict.json()]).toMatchObject([400, refusal]);
    expect(await firstEvent(await post(query, variables, SSE))).toMatchObject(refusal);
    const probe = await openSocketProbe(server);
    expect(await probe.ask(query, variables)).toMatchObject(refusal);
    expect(await probe.ask('{ __typename }')).toEqual({ data: { __typename: 'Query' } });
  });

  test('three nested pages of 100 pass, and four of 10', async () => {
    expect((await api.send(pages(3), { n: 100 })).errors).toBeUndefined();
    expect((await api.send(pages(4), { n: 10 })).errors).toBeUndefined();
  });

  test('a body over 1 MiB, stated, chunked or on a socket', async () => {
    const query = `{ __typename } #${'x'.repeat(2 ** 20)}`;
    const chunked = (text: string) => fetch(url, streamed(JSON.stringify({ query: text })));
    for (const response of [await post(query), await chunked(query)]) {
      expect(response.status).toBe(413);
      expect(await response.json()).toMatchObject(refused('REQUEST_ENTITY_TOO_LARGE', 2 ** 20));
    }
    expect((await chunked('{ __typename }')).status).toBe(200);
    expect((await chunked(query.repeat(8))).status).toBe(413);
    const probe = await openSocketProbe(server);
    probe.start(query);
    expect(String(await once(probe.socket, 'close'))).toMatch(/^1009,REQUEST_ENTITY.*1,048,576/);
  });

  test('a key holds 1,000 subscriptions by default, and they end with its socket', async () => {
    const probe = await openSocketProbe(server, (await addKey(server, { api })).key);
    for (let count = 0; count < 1000; count += 1) probe.start(FEED);
    await expect.poll(subscribers('graphql-ws'), { interval: 200 }).toBe(1000);
    probe.socket.terminate();
    await expect.poll(subscribers('graphql-ws')).toBe(0);
  });

  test('subscriptions count for each user over both transports, until they end in any way', async () => {
    useSetting('API_SUBSCRIPTION_LIMIT', '10');
    // Yoga refuses to send these as JSON, after they have begun.
    expect((await post(FEED, {}, { Accept: 'application/json' })).status).toBe(406);
    const [probe, stream] = [await openSocketProbe(server), new AbortController()];
    const ids = Array.from({ length: 9 }, () => probe.start(FEED));
    await post(FEED, {}, SSE, stream.signal);
    await expect.poll(subscribers('graphql-ws')).toBe(9);

    const refusal = refused('TOO_MANY_SUBSCRIPTIONS', 10);
    expect(await probe.ask(FEED)).toMatchObject(refusal);
    const over = await post(FEED, {}, SSE);
    expect([over.status, over.headers.get('Retry-After')]).toEqual([429, '5']);
    expect(await firstEvent(over)).toMatchObject(refusal);
    expect((await post(FEED, {}, { ...SSE, 'Candor-Profile': 'demo' }, stream.signal)).status).toBe(
      200,
    );

    stream.abort();
    for (const id of ids) probe.stop(id);
    await expect.poll(subscribers('sse')).toBe(0);
    await expect.poll(subscribers('graphql-ws')).toBe(0);
    probe.start(FEED);
    await expect.poll(subscribers('graphql-ws')).toBe(1);
  });

  test('a user has one rate on every transport, for a minute', async () => {
    const demo = { 'Candor-Profile': 'demo' };
    const statuses = async (count: number) =>
      Promise.all(Array.from({ length: count }, async () => (await post('{ __typename }')).status));
    const clock = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 120_000);
    onTestFinished(() => clock.mockRestore());
    // Nothing of the local owner's is counted until a limit is set.
    await statuses(5);
    useSetting('API_RATE_LIMIT', '60');
    expect((await statuses(62)).filter((status) => status === 429)).toHaveLength(2);

    const refusal = refused('RATE_LIMITED', 60);
    const response = await post('{ __typename }');
    expect(Number(response.headers.get('Retry-After'))).toBeOneOf([60, 61]);
    expect(await response.json()).toMatchObject(refusal);
    expect((await post(FEED, {}, SSE)).status).toBe(429);
    expect(await (await openSocketProbe(server)).ask(FEED)).toMatchObject(refusal);
    const mcp = await fetch(`${server.url}/mcp`, {
      method: 'POST',
      headers: JSON_BODY,
      body: '{}',
    });
    expect([mcp.status, mcp.headers.has('Retry-After')]).toEqual([429, true]);
    expect(await mcp.json()).toMatchObject({
      error: { data: { code: 'RATE_LIMITED', limit: 60 } },
    });
    expect((await post('{ __typename }', {}, demo)).status).toBe(200);

    clock.mockReturnValue(performance.now() + 60_001);
    expect(await statuses(1)).toEqual([200]);
  });
});

describe('an unexpected error is hidden, and logged under the id that the client gets', () => {
  const fault = new Error('A secret of the server');
  const maskedSchema = z.object({
    errors: z.tuple([
      z.object({
        message: z.literal('Unexpected error.'),
        extensions: z.object({ code: z.literal('INTERNAL_SERVER_ERROR'), requestId: z.string() }),
      }),
    ]),
  });

  async function expectMasked(reply: unknown, requestId: unknown): Promise<void> {
    expect(JSON.stringify(reply)).not.toContain('secret');
    expect(maskedSchema.parse(reply).errors[0].extensions.requestId).toBe(requestId);
    expect(lines).toContainEqual(expect.objectContaining({ requestId, err: expect.any(Error) }));
  }

  async function expectOnEachTransport(query: string): Promise<void> {
    const stream = await post(query, {}, SSE);
    await expectMasked(await firstEvent(stream), stream.headers.get('X-Request-Id'));
    const probe = await openSocketProbe(server);
    await expectMasked(await probe.ask(query), `${String(probe.requestId)}.1`);
  }

  test('in a query', async () => {
    const broken = vi.spyOn(server.desk.events, 'presentCursor').mockRejectedValue(fault);
    onTestFinished(() => broken.mockRestore());
    const response = await post('{ feedCursor }', {}, { 'X-Request-Id': 'from-the-proxy' });
    expect(response.headers.get('X-Request-Id')).toBe('from-the-proxy');
    await expectMasked(await response.json(), 'from-the-proxy');
    await expectOnEachTransport('{ feedCursor }');
  });

  test("in a subscription's stream, and inside one of its events", async () => {
    const { events } = server.desk;
    const cursor = await events.presentCursor();
    const id = await api.finish('analyze', { symbols: ['ACME.DEMO'], depth: 'FAST' });
    const quote = vi.spyOn(server.desk.market, 'quote').mockRejectedValue(fault);
    onTestFinished(() => quote.mockRestore());
    await expectOnEachTransport(
      `subscription { runEvents(runId: "${id}") { run { decisions { instrument { quote { __typename } } } } } }`,
    );

    // oxlint-disable-next-line require-yield -- it fails before its first event.
    const stream = vi.spyOn(events, 'followFeed').mockImplementation(async function* () {
      throw fault;
    });
    onTestFinished(() => stream.mockRestore());
    await expectOnEachTransport(`subscription { feed(after: "${cursor}") { cursor } }`);
    expect(stream).toHaveBeenCalledTimes(2);
  });

  test('in an MCP tool', async () => {
    const broken = vi.spyOn(server.desk.market, 'history').mockRejectedValue(fault);
    onTestFinished(() => broken.mockRestore());
    const mcp = await mcpOf(server);
    const text = await mcp.refusal('get_price_data', { ticker: 'ACME.DEMO' });
    await mcp.close();
    const requestId = /^Unexpected error\..* Request id: (\S+)$/.exec(text ?? '')?.[1];
    expect(lines).toContainEqual(expect.objectContaining({ requestId, err: fault }));
    const line = { requestId, route: 'mcp', operation: 'tool get_price_data' };
    await expect.poll(() => lines).toContainEqual(expect.objectContaining(line));
  });
});

test("a request's line says who asked what, and holds nothing that they sent", async () => {
  const { key } = await addKey(server, { api });
  const query = 'query Look($q: String!) { found: memorySearch(query: $q) { id } }';
  lines.length = 0;
  const response = await post(query, { q: 'private words' }, { Authorization: `Bearer ${key}` });
  const probe = await openSocketProbe(server, key);
  await probe.ask(query, { q: 'private words' });
  await probe.ask('{ nothing }');
  await fetch(`${server.url}/runs/private/words?token=private`, { method: 'POST' });
  await fetch(`${server.url}/healthz`);

  const who = { user: expect.any(String), via: 'KEY', ms: expect.any(Number) };
  const what = { ...who, operation: 'query Look', fields: ['memorySearch'] };
  for (const line of [
    { ...what, requestId: response.headers.get('X-Request-Id'), route: 'graphql', status: 200 },
    { ...what, route: 'graphql-ws', status: 'ok' },
    { ...who, status: 'error', codes: ['GRAPHQL_VALIDATION_FAILED'] },
    { route: 'app', status: 404 },
  ])
    await expect.poll(() => lines).toContainEqual(expect.objectContaining(line));
  expect(JSON.stringify(lines)).not.toMatch(/private|candor_|probe/);
});

test('each response has the security headers, and plain http is never upgraded', async () => {
  const app = await fetch(`${server.url}/runs`);
  expect(app.headers.get('Content-Security-Policy')).toContain("script-src 'self';");
  const kept = await fetch(app.url, {
    headers: { 'If-None-Match': app.headers.get('ETag') ?? '' },
  });
  expect([kept.status, kept.headers.get('Content-Security-Policy')]).toEqual([
    304,
    app.headers.get('Content-Security-Policy'),
  ]);
  for (const { headers } of [
    app,
    await post('{ __typename }'),
    await fetch(`${server.url}/assets/gone.js`),
  ]) {
    expect(headers.get('Content-Security-Policy')).toMatch(
      /default-src 'none'.*frame-ancestors 'none'/,
    );
    expect(headers.get('Content-Security-Policy')).not.toContain('upgrade-insecure-requests');
    expect(headers.get('X-Content-Type-Options')).toBe('nosniff');
    expect(headers.has('Strict-Transport-Security')).toBe(false);
  }
});
