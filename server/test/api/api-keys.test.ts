import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { startCandor } from '../../src/main.ts';
import { MAX_ACTIVE_KEYS } from '../../src/services/accounts/api-keys.ts';
import { Settings } from '../../src/settings/settings.ts';
import { addKey, postAuth } from '../support/accounts.ts';
import { apiOf, TRANSPORTS } from '../support/api.ts';
import { feedsOf, statusOf } from '../support/callers.ts';
import { mcpOf } from '../support/mcp-client.ts';
import { POSTGRES_URL } from '../support/postgres.ts';
import { startTestServer } from '../support/test-server.ts';

// Sign-in is off here. accounts.test.ts has keys with it on.
const server = await startTestServer();
afterAll(() => server.stop());
const { prisma } = server.desk;
const local = { api: apiOf(server) };
const openFeed = await feedsOf(local.api);

const rowOf = ({ id }: { id: string }) => ({ id: id.replace('ApiKey_', '') });
const create = (input: object, api = local.api) =>
  api.query(
    'mutation ($input: ApiKeyCreateInput!) { apiKeyCreate(input: $input) { __typename ... on Error { message } } }',
    { input: { name: 'A test', scopes: [], ...input } },
  );

test('a key is shown once, stored as a hash, and narrows what its user may do', async () => {
  const made = await addKey(server, local, ['TRADE']);
  expect(JSON.stringify(await prisma.apiKey.findMany())).not.toContain(made.key.slice(13));
  expect(await local.api.query('{ apiKeys { prefix scopes status lastUsedAt } }')).toEqual([
    {
      prefix: made.key.slice(0, 13),
      scopes: ['READ', 'TRADE'],
      status: 'ACTIVE',
      lastUsedAt: null,
    },
  ]);
  expect(await made.api.query('{ viewer { name scopes } }')).toEqual({
    name: 'Owner',
    scopes: ['READ', 'TRADE'],
  });
  expect(await apiOf(server, 'demo', made).query('{ viewer { name scopes } }')).toEqual({
    name: 'Demo trader',
    scopes: ['READ', 'TRADE'],
  });
  expect(await create({}, made.api)).toMatchObject({ __typename: 'RefusedError' });
});

test('its use is written once, not at each request', async () => {
  const made = await addKey(server, local);
  const versions = new Set<string>();
  for (let request = 0; request < 3; request += 1) {
    await made.api.query('{ viewer { name } }');
    const rows = await prisma.$queryRaw`
      SELECT xmin::text FROM "ApiKey" WHERE id = ${rowOf(made).id} AND "lastUsedAt" IS NOT NULL`;
    versions.add(z.tuple([z.object({ xmin: z.string() })]).parse(rows)[0].xmin);
  }
  expect(versions.size).toBe(1);
});

test('MCP takes a key, holds it to its scopes, and refuses it once revoked', async () => {
  const made = await addKey(server, local);
  const mcp = await mcpOf(server, 'owner', '2026', made.key);
  onTestFinished(() => mcp.close());
  expect(await mcp.refusal('get_run', { run_id: 'none' })).toContain('no run with that id');
  expect(await mcp.refusal('analyze_stocks', { symbols: 'ACME.DEMO' })).toContain('RESEARCH');
  await made.revoke();
  expect(await statusOf(server, made.api.headers, '/mcp')).toBe(401);
});

describe.each(TRANSPORTS)('a subscription over %s', (transport) => {
  test('ends when its key is revoked, and no other does', async () => {
    const [made, other] = [await addKey(server, local), await addKey(server, local)];
    const [feed, kept] = [
      await openFeed(made.api, transport),
      await openFeed(other.api, transport),
    ];
    await made.revoke();
    expect(await feed.ended).toMatch(/was revoked.*UNAUTHENTICATED/);
    expect((await made.api.send('{ viewer { name } }')).errors).toMatchObject([
      { message: 'This API key was revoked.', extensions: { code: 'UNAUTHENTICATED' } },
    ]);
    expect(kept.isOpen()).toBe(true);

    // Straight in the database, as another process would do it, and then the time runs out.
    const expiresAt = new Date(Date.now() + 300);
    await prisma.apiKey.update({ where: rowOf(other), data: { expiresAt } });
    expect(await kept.ended).toContain('has expired');
    expect(await statusOf(server, other.api.headers)).toBe(401);
  });
});

test.runIf(POSTGRES_URL)('revoking in one process ends a subscription in another', async () => {
  const second = await startCandor(new Settings(server.environment));
  onTestFinished(() => second.stop());
  const made = await addKey(server, local);
  const there = apiOf(second, 'owner', made);
  const feed = await openFeed(there);
  await made.revoke();
  expect(await feed.ended).toContain('was revoked');
  expect(await statusOf(second, there.headers)).toBe(401);
});

test('with no key, only a direct request from this computer is the owner', async () => {
  const { api } = await addKey(server, local);
  const elsewhere = { Host: 'desk.example.com', Origin: 'https://other.example.com' };
  for (const path of ['/graphql', '/mcp']) {
    expect(await statusOf(server, { 'X-Forwarded-For': '127.0.0.1' }, path)).toBe(401);
    expect(await statusOf(server, { Forwarded: 'for=127.0.0.1' }, path)).toBe(401);
    expect(await statusOf(server, { Authorization: 'Bearer candor_wrong' }, path)).toBe(401);
    expect(await statusOf(server, { ...elsewhere, Authorization: 'Bearer x' }, path)).toBe(403);
  }
  expect(await statusOf(server, { Authorization: 'Bearer meant-for-another' })).toBe(200);
  expect(await statusOf(server, { ...elsewhere, Via: '1.1 proxy', ...api.headers })).toBe(200);
});

test('with sign-in off, nobody can sign in or be invited, and no stranger is the operator', async () => {
  expect(await (await fetch(`${server.url}/auth/state`)).json()).toEqual({ state: 'OFF' });
  expect((await postAuth(server, 'sign-in', {})).status).toBe(403);
  expect((await postAuth(server, 'operator/setup-link', {})).status).toBe(401);
  const invite = 'mutation { invitationCreate(input: { role: TRADER }) { __typename } }';
  expect(await local.api.query(invite)).toEqual({ __typename: 'RefusedError' });
});

test('bad input makes no key, and a race does not pass the bound', async () => {
  const demo = apiOf(server, 'demo');
  const expiries = [
    { expiresAt: '2020-01-01T00:00:00Z' },
    { expiresAt: '9999-12-31T23:59:59-05:00' },
  ];
  for (const input of [{ name: ' ' }, { name: 'a\0b' }, ...expiries])
    expect(await create(input, demo)).toMatchObject({ __typename: 'InvalidInputError' });
  expect(await create({ scopes: ['ADMIN'] }, demo)).toMatchObject({ __typename: 'RefusedError' });
  expect(await demo.query('{ apiKeys { id } }')).toEqual([]);

  await Promise.all(Array.from({ length: MAX_ACTIVE_KEYS + 3 }, () => create({}, demo)));
  expect(await demo.query('{ apiKeys { id } }')).toHaveLength(MAX_ACTIVE_KEYS);
  expect(await create({}, demo)).toMatchObject({ message: expect.stringContaining('Revoke one') });
});
