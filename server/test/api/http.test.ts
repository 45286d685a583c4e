import { once } from 'node:events';
import { request, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { startDesk } from '../support/desk-fixture.ts';

const { server } = await startDesk('RULES');
const { port } = new URL(server.url);

/** Not `fetch`, which will not send a Host of the caller's choice. */
async function send(path: string, headers: Record<string, string> = {}, body?: string) {
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    request(server.url + path, { method: body ? 'POST' : 'GET', headers }, resolve)
      .on('error', reject)
      .end(body);
  });
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

const query = (headers: Record<string, string>) =>
  send(
    '/graphql',
    { 'Content-Type': 'application/json', ...headers },
    '{"query":"{ viewer { name } }"}',
  );

async function upgrade(headers: Record<string, string>): Promise<void> {
  const socket = new WebSocket(
    `${server.url.replace('http', 'ws')}/graphql`,
    'graphql-transport-ws',
    { headers },
  );
  await once(socket, 'open');
  socket.close();
}

describe('the guard', () => {
  test.each<Record<string, string>>([
    {},
    { Origin: server.url },
    { Host: `localhost:${port}`, Origin: `http://localhost:${port}` },
    { Host: `[::1]:${port}` },
  ])('lets in %j', async (headers) => {
    expect(await query(headers)).toMatchObject({
      status: 200,
      body: '{"data":{"viewer":{"name":"Owner"}}}',
    });
    await upgrade(headers);
  });

  test.each<Record<string, string>>([
    { Origin: 'https://other.example' },
    { Origin: 'null' },
    { Origin: 'http://127.0.0.1:1' },
    { Host: `other.example:${port}` },
    { Host: `127.0.0.1.other.example:${port}` },
    { Host: `other.example:${port}`, Origin: `http://other.example:${port}` },
  ])('refuses %j, on HTTP and on the upgrade', async (headers) => {
    const response = await query(headers);
    expect(response.status).toBe(403);
    expect(response.headers).not.toHaveProperty('access-control-allow-origin');
    expect((await send('/', headers)).status).toBe(403);
    await expect(upgrade(headers)).rejects.toThrow('403');
  });

  test('a link cannot start a run', async () => {
    const mutation = 'mutation { moveExplain(input: { symbol: "ZETA" }) { __typename } }';
    expect((await send(`/graphql?query=${encodeURIComponent(mutation)}`)).status).toBe(405);
  });
});

test('one port serves the health check, the app on any of its paths, and GraphiQL', async () => {
  expect(await send('/healthz')).toMatchObject({ status: 200 });
  for (const path of ['/', '/runs/Run_1']) {
    expect(await send(path)).toMatchObject({
      status: 200,
      headers: { 'cache-control': 'no-cache' },
      body: expect.stringContaining('<div id="root"'),
    });
  }
  expect((await send('/assets/gone.js')).status).toBe(404);
  const graphiql = await send('/graphql', { Accept: 'text/html' });
  expect(graphiql.body).toContain('Candor API');
  expect(graphiql.body).not.toMatch(/<(script|link)[^>]+(src|href)="https?:/);
});

test('an oversized request is refused', async () => {
  const body = JSON.stringify({ query: `{ viewer { name } } #${'x'.repeat(1024 * 1024)}` });
  expect((await send('/graphql', { 'Content-Type': 'application/json' }, body)).status).toBe(413);
});
