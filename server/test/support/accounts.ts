import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { Role, Scope } from '../../src/domain/access/scopes.ts';
import { createSetupLink } from '../../src/services/accounts/setup.ts';
import type { Environment } from '../../src/settings/settings.ts';
import { apiOf, type Api } from './api.ts';
import { startTestServer, type TestServer } from './test-server.ts';

export const PASSWORD = 'a long enough password';

interface Server {
  url: string;
}

/** Someone who is signed in. */
export interface Person {
  /** As the API gives it, and as the database has it. */
  id: string;
  userId: string;
  email: string;
  /** The session's, as `name=value`. */
  cookie: string;
  api: Api;
}

/** A POST to a sign-in route, as the app makes it. */
export async function postAuth(server: Server, route: string, body: object, headers = {}) {
  const response = await fetch(`${server.url}/auth/${route}`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...headers },
    body: JSON.stringify(body),
  });
  const reply: unknown = await response.json();
  const [setCookie = ''] = response.headers.getSetCookie();
  return { status: response.status, reply, setCookie, cookie: setCookie.replace(/;.*/, '') };
}

async function enter(server: Server, route: string, form: { email: string }): Promise<Person> {
  const { status, reply, cookie } = await postAuth(server, route, { password: PASSWORD, ...form });
  if (status !== 200) throw new Error(JSON.stringify(reply));
  const api = apiOf(server, 'owner', { cookie });
  const { id } = z.object({ id: z.string() }).parse(await api.query('{ viewer { id } }'));
  return { id, userId: id.replace('User_', ''), email: form.email, cookie, api };
}

export const tokenIn = (link: string) => link.replace(/.*#/, '');

/** Another session of someone who has an account. */
export function signIn(server: Server, email: string, password = PASSWORD): Promise<Person> {
  const form = { email, password };
  return enter(server, 'sign-in', form);
}

/** For a spawned server, `link` is the one that it printed. */
export function setUpOwner(server: Server, link: string): Promise<Person> {
  const form = { token: tokenIn(link), name: 'Owner', email: 'owner@example.com' };
  return enter(server, 'setup', form);
}

/** A server with sign-in on, and its owner, who has been through the set-up. */
export async function startSignInServer(
  overrides: Environment = {},
): Promise<{ server: TestServer; owner: Person }> {
  const server = await startTestServer({ SIGN_IN: 'true', ...overrides });
  const link = await createSetupLink(server.desk.prisma, 'keep earlier');
  return { server, owner: await setUpOwner(server, link ?? '') };
}

export async function invite(owner: Pick<Person, 'api'>, input: object) {
  const made = await owner.api.query(
    `mutation ($input: InvitationCreateInput!) { invitationCreate(input: $input) {
      ... on InvitationCreation { path invitation { id } } ... on Error { message } } }`,
    { input },
  );
  const { path, invitation } = z
    .object({ path: z.string(), invitation: z.object({ id: z.string() }) })
    .parse(made, { error: () => JSON.stringify(made) });
  return { id: invitation.id, token: tokenIn(path) };
}

/** Invited by the owner, and signed in. It costs two password hashes. */
export async function addUser(
  server: Server,
  owner: Pick<Person, 'api'>,
  role: Exclude<Role, 'OWNER'>,
  name = `A ${role.toLowerCase()}`,
): Promise<Person> {
  const { token } = await invite(owner, { role });
  const form = { token, name, email: `${randomUUID()}@example.com` };
  return enter(server, 'join', form);
}

/** With sign-in off, `user` can be `{ api: apiOf(server) }`. */
export async function addKey(
  server: Server,
  user: Pick<Person, 'api'>,
  scopes: readonly Scope[] = ['READ'],
  expiresAt?: string,
) {
  const made = await user.api.query(
    `mutation ($input: ApiKeyCreateInput!) { apiKeyCreate(input: $input) {
      ... on ApiKeyCreation { secret apiKey { id } } ... on Error { message } } }`,
    { input: { name: 'A test', scopes, expiresAt } },
  );
  const { secret: key, apiKey } = z
    .object({ secret: z.string(), apiKey: z.object({ id: z.string() }) })
    .parse(made, { error: () => JSON.stringify(made) });
  return {
    id: apiKey.id,
    key,
    api: apiOf(server, 'owner', { key }),
    revoke: () =>
      user.api.query('mutation ($id: ID!) { apiKeyRevoke(input: { id: $id }) { __typename } }', {
        id: apiKey.id,
      }),
  };
}
