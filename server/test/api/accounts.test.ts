import { once } from 'node:events';
import { afterAll, describe, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { PER_ADDRESS, PER_EMAIL } from '../../src/services/accounts/attempts.ts';
import { createSetupLink } from '../../src/services/accounts/setup.ts';
import {
  addKey,
  addUser,
  invite,
  PASSWORD,
  postAuth,
  signIn,
  tokenIn,
  type Person,
} from '../support/accounts.ts';
import { apiOf, TRANSPORTS } from '../support/api.ts';
import { feedsOf, statusOf } from '../support/callers.ts';
import { startTestServer } from '../support/test-server.ts';

const PUBLIC = { Host: 'desk.example.com', Origin: 'https://desk.example.com' };
const OWNER_EMAIL = 'owner@example.com';

// The owner has used the desk with no sign-in, and now puts it behind a proxy.
const server = await startTestServer();
afterAll(() => server.stop());
const earlierRun = await apiOf(server).finish('explain', { symbol: 'ACME.DEMO' });
const openFeed = await feedsOf(apiOf(server));
await server.restart({ environment: { PUBLIC_URL: PUBLIC.Origin } });
const { prisma, accounts } = server.desk;

let owner: Person;
let trader: Person;

const stateOf = async (cookie = ''): Promise<unknown> =>
  (await fetch(`${server.url}/auth/state`, { headers: { cookie } })).json();
const mutate = ({ api }: Pick<Person, 'api'>, name: string, input: string) =>
  api.query(`mutation { ${name}(input: { ${input} }) { __typename ... on Error { message } } }`);
const form = (token: string, email: string) => ({
  token,
  name: 'Trader one',
  email,
  password: PASSWORD,
});
const attempt = (email: string, password: string, headers = {}) =>
  postAuth(server, 'sign-in', { email, password }, headers);

/** How the server answers a socket's first message: by its type, a closing code, or an HTTP status. */
async function greet(headers: Record<string, string>, payload = {}): Promise<string> {
  const url = `${server.url.replace('http', 'ws')}/graphql`;
  const socket = new WebSocket(url, 'graphql-transport-ws', { headers });
  socket.on('open', () => socket.send(JSON.stringify({ type: 'connection_init', payload })));
  const answer = await Promise.race([once(socket, 'message'), once(socket, 'close')]).then(
    String,
    String,
  );
  socket.close();
  return answer;
}

test('a stranger who comes first gets nothing, on any transport', async () => {
  expect(await stateOf()).toEqual({ state: 'SETUP_NEEDED' });
  expect((await apiOf(server).send('{ viewer { name } }')).errors).toMatchObject([
    { extensions: { code: 'UNAUTHENTICATED' } },
  ]);
  expect(await statusOf(server, { Accept: 'text/event-stream' })).toBe(401);
  expect(await statusOf(server, { 'Candor-Profile': 'demo' })).toBe(401);
  expect(await statusOf(server, {}, '/mcp')).toBe(401);
  expect(await greet({})).toMatch(/^4401,Sign in/);
  for (const route of ['setup', 'join', 'sign-up/email'])
    expect((await postAuth(server, route, form('', 'stranger@example.com'))).status).toBe(404);
  expect((await postAuth(server, 'operator/setup-link', {})).status).toBe(401);
  expect(await prisma.credential.count()).toBe(0);
});

test("one set-up link works, once, and the owner's data is still theirs", async () => {
  const link = async (earlier: 'keep earlier' | 'void earlier') =>
    tokenIn((await createSetupLink(prisma, earlier)) ?? '');
  const [voided, first, second] = [
    await link('keep earlier'),
    await link('void earlier'),
    await link('keep earlier'),
  ];
  expect((await postAuth(server, 'invitation', { token: voided })).status).toBe(404);
  expect((await postAuth(server, 'invitation', { token: first })).reply).toMatchObject({
    role: 'OWNER',
  });

  const tries = await Promise.all(
    [first, second].map((token) =>
      postAuth(server, 'setup', form(token, ' Owner@Example.com'), PUBLIC),
    ),
  );
  expect(tries.map(({ status }) => status)).toEqual(expect.arrayContaining([200, 404]));
  expect(tries.find(({ status }) => status === 200)?.setCookie).toMatch(
    /^__Secure-candor\.session_token=.*HttpOnly; Secure; SameSite=Lax/,
  );
  expect(await createSetupLink(prisma, 'keep earlier')).toBeNull();

  owner = await signIn(server, OWNER_EMAIL);
  expect(await owner.api.read(earlierRun, 'status')).toEqual({ status: 'COMPLETED' });
  expect(await stateOf(owner.cookie)).toEqual({ state: 'SIGNED_IN' });
  expect(await stateOf(owner.cookie.replace(/\.[^.]*$/, '.unsigned'))).toEqual({
    state: 'SIGNED_OUT',
  });
  trader = await addUser(server, owner, 'TRADER');
});

test("a cookie counts only on Candor's own pages, and a key from anywhere", async () => {
  const { cookie } = owner;
  expect(await statusOf(server, { cookie, ...PUBLIC, 'X-Forwarded-For': '192.0.2.1' })).toBe(200);
  expect(await greet({ cookie, ...PUBLIC })).toContain('connection_ack');

  const { key, api } = await addKey(server, trader);
  for (const foreign of [
    { ...PUBLIC, Origin: 'https://other.example.com' },
    { ...PUBLIC, Origin: 'http://desk.example.com' },
    { ...PUBLIC, Origin: 'null' },
    { Host: 'other.example.com', Origin: 'http://other.example.com' },
  ]) {
    const withFalseKey = { cookie, ...foreign, Authorization: 'Bearer candor_false' };
    expect(await statusOf(server, { cookie, ...foreign })).toBe(403);
    expect(await statusOf(server, withFalseKey)).toBe(401);
    expect(await statusOf(server, withFalseKey, '/auth/sign-out')).toBe(403);
    expect(await greet({ cookie, ...foreign })).toMatch(/403|^4401/);
    expect(await statusOf(server, { ...foreign, ...api.headers })).toBe(200);
  }
  expect(await greet({ Host: 'candor:4000' }, { authorization: `Bearer ${key}` })).toContain('ack');

  const operator = { Authorization: `Bearer ${accounts.operatorToken}` };
  expect(await statusOf(server, operator)).toBe(200);
  expect(await statusOf(server, { ...operator, 'X-Forwarded-For': '127.0.0.1' })).toBe(401);
});

test('only the owner reads emails, manages people, and acts as the demo trader', async () => {
  const emailOf = ({ api }: Pick<Person, 'api'>, { id }: Person) =>
    api.query('query ($id: ID!) { node(id: $id) { ... on User { email } } }', { id });
  expect(await emailOf(trader, owner)).toEqual({ email: null });
  expect(await emailOf(trader, trader)).toEqual({ email: trader.email });
  const ownersKey = await addKey(server, owner);
  expect(await emailOf(ownersKey, trader)).toEqual({ email: null });
  expect(await owner.api.query('{ users { email role } }')).toEqual([
    { email: OWNER_EMAIL, role: 'OWNER' },
    { email: trader.email, role: 'TRADER' },
  ]);

  expect(await statusOf(server, apiOf(server, 'demo', trader).headers)).toBe(403);
  expect(await statusOf(server, apiOf(server, 'demo', owner).headers)).toBe(200);
  for (const [by, name, input, __typename] of [
    [trader, 'userUpdate', `id: "${trader.id}", role: MANAGER`, 'RefusedError'],
    [trader, 'apiKeyRevoke', `id: "${ownersKey.id}"`, 'NotFoundError'],
    [owner, 'userUpdate', `id: "${trader.id}", role: OWNER`, 'InvalidInputError'],
    [owner, 'userUpdate', `id: "${owner.id}", suspended: true`, 'RefusedError'],
    [owner, 'userRemove', `id: "${owner.id}"`, 'RefusedError'],
    [owner, 'invitationCreate', 'role: OWNER', 'InvalidInputError'],
    [
      owner,
      'invitationCreate',
      'role: TRADER, expiresAt: "2999-01-01T00:00:00Z"',
      'InvalidInputError',
    ],
  ] as const)
    expect(await mutate(by, name, input), input).toMatchObject({ __typename });
  expect(await statusOf(server, ownersKey.api.headers)).toBe(200);

  await mutate(trader, 'viewerUpdate', 'name: "Trader two"');
  expect(await trader.api.query('{ viewer { name role } }')).toEqual({
    name: 'Trader two',
    role: 'TRADER',
  });
});

describe('an invitation', () => {
  test('outlasts bad input, and lets in one of two who race', async () => {
    const { token } = await invite(owner, { role: 'ANALYST' });
    const good = form(token, 'one@example.com');
    for (const change of [
      { password: 'short' },
      { email: 'nobody' },
      { name: '' },
      { name: 1 },
      { name: 'x'.repeat(9000) },
    ])
      expect((await postAuth(server, 'join', { ...good, ...change })).status).toBe(400);
    expect((await postAuth(server, 'join', { ...good, email: OWNER_EMAIL })).status).toBe(403);

    await Promise.all(
      [good, form(token, 'two@example.com')].map((one) => postAuth(server, 'join', one)),
    );
    expect(await prisma.user.count({ where: { role: 'ANALYST' } })).toBe(1);
    expect(await owner.api.query('{ invitations { id } }')).toEqual([]);
  });

  test('stops working when revoked or expired', async () => {
    const [revoked, expired] = [
      await invite(owner, { role: 'TRADER' }),
      await invite(owner, { role: 'MANAGER' }),
    ];
    expect(await owner.api.query('{ invitations { role } }')).toHaveLength(2);
    await mutate(owner, 'invitationRevoke', `id: "${revoked.id}"`);
    await prisma.invitation.updateMany({
      where: { role: 'MANAGER' },
      data: { expiresAt: new Date(0) },
    });
    for (const { token } of [revoked, expired])
      expect((await postAuth(server, 'join', form(token, 'late@example.com'))).status).toBe(404);
  });
});

describe('a session', () => {
  test('ends with its subscriptions at sign-out, and leaves the others', async () => {
    const [leaving, staying] = [await signIn(server, trader.email), await openFeed(trader.api)];
    const feeds = await Promise.all(
      TRANSPORTS.map((transport) => openFeed(leaving.api, transport)),
    );
    const { setCookie } = await postAuth(server, 'sign-out', {}, { cookie: leaving.cookie });
    expect(setCookie).toContain('Max-Age=0');
    for (const feed of feeds) expect(await feed.ended).toContain('session has ended');
    expect(await statusOf(server, leaving.api.headers)).toBe(401);
    expect(staying.isOpen()).toBe(true);
  });

  test('is renewed by opening the app, and by no other request', async () => {
    const where = { userId: trader.userId };
    const expiresAt = new Date(Date.now() + 3_600_000);
    await prisma.signInSession.updateMany({ where, data: { expiresAt } });
    await trader.api.query('{ viewer { name } }');
    expect(await prisma.signInSession.count({ where: { ...where, expiresAt } })).toBe(1);
    await stateOf(trader.cookie);
    expect(
      await prisma.signInSession.count({ where: { ...where, expiresAt: { gt: expiresAt } } }),
    ).toBe(1);
  });

  test('outlasts a change of password only if it made the change', async () => {
    const change = (current: string) =>
      mutate(
        trader,
        'passwordChange',
        `currentPassword: "${current}", newPassword: "another long one"`,
      );
    const other = await openFeed((await signIn(server, trader.email)).api);
    expect(await change('a wrong guess')).toMatchObject({ __typename: 'InvalidInputError' });
    expect(await change(PASSWORD)).toEqual({ __typename: 'User' });
    expect(await other.ended).toContain('change of password');
    expect(await statusOf(server, trader.api.headers)).toBe(200);
    expect((await attempt(trader.email, PASSWORD)).status).toBe(401);
  });
});

describe('wrong passwords', () => {
  const from = (index: number) => ({ 'X-Forwarded-For': `192.0.2.${index}` });

  test('are limited for an email, whatever address is claimed, until a reset', async () => {
    await prisma.passwordAttempts.deleteMany();
    const guesses = await Promise.all(
      Array.from({ length: PER_EMAIL.most + 2 }, (_, index) =>
        attempt(trader.email, 'a guess', from(index)),
      ),
    );
    expect(guesses.filter(({ status }) => status === 401)).toHaveLength(PER_EMAIL.most);
    expect(await attempt(trader.email.toUpperCase(), 'another long one')).toMatchObject({
      status: 429,
      reply: { code: 'RATE_LIMITED' },
    });

    const feed = await openFeed(trader.api);
    const reset = (authorization: string) =>
      postAuth(
        server,
        'operator/reset-password',
        { email: trader.email, password: PASSWORD },
        { authorization },
      );
    expect((await reset((await addKey(server, owner, ['ADMIN'])).key)).status).toBe(401);
    expect((await reset(accounts.operatorToken)).status).toBe(200);
    expect(await feed.ended).toContain('change of password');
    trader = await signIn(server, trader.email);
  });

  test("are limited for a connection's address, until the time is up", async () => {
    await prisma.passwordAttempts.deleteMany();
    for (let index = 0; index < PER_ADDRESS.most; index += 1)
      expect((await attempt(`nobody\0${index}`, 'a guess', from(index))).status).toBe(401);
    expect((await attempt(OWNER_EMAIL, PASSWORD, from(99))).status).toBe(429);
    await prisma.passwordAttempts.updateMany({ data: { resetsAt: new Date(0) } });
    expect((await attempt(OWNER_EMAIL, PASSWORD)).status).toBe(200);
  });
});

test("a new role, suspension and removal each end a user's subscriptions, and say why", async () => {
  const key = await addKey(server, trader, ['TRADE']);
  async function reasonsAfter(name: string, input = '') {
    const feeds = [await openFeed(trader.api), await openFeed(key.api, 'SSE')];
    await mutate(owner, name, `id: "${trader.id}", ${input}`);
    return Promise.all(feeds.map(({ ended }) => ended));
  }
  const both = (text: string): unknown[] => [
    expect.stringContaining(text),
    expect.stringContaining(text),
  ];

  expect(await reasonsAfter('userUpdate', 'role: ANALYST')).toEqual(both('role is now analyst'));
  expect(await key.api.query('{ viewer { scopes } }')).toEqual({ scopes: ['READ'] });

  expect(await reasonsAfter('userUpdate', 'suspended: true')).toEqual(both('suspended'));
  expect(await statusOf(server, key.api.headers)).toBe(401);
  expect(await attempt(trader.email, PASSWORD)).toMatchObject({ status: 403, cookie: '' });
  await mutate(owner, 'userUpdate', `id: "${trader.id}", suspended: false`);

  expect(await reasonsAfter('userRemove')).toEqual(both('account was removed'));
  for (const { api } of [trader, key]) expect(await statusOf(server, api.headers)).toBe(401);
});

test.each(['suspended: true', 'role: ANALYST'])('%s cancels work under way', async (change) => {
  const member = await addUser(server, owner, 'TRADER');
  const years = 'symbols: ["ACME.DEMO"], from: "2022-01-03", to: "2026-01-02", step: DAY';
  await mutate(member, 'backtestStart', years);
  await mutate(owner, 'userUpdate', `id: "${member.id}", ${change}`);
  const where = { owner: { email: member.email } };
  expect(await server.desk.prisma.backtest.findMany({ where })).toMatchObject([
    { status: 'CANCELLED' },
  ]);
});
