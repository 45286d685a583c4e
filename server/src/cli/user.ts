import { text } from 'node:stream/consumers';
import { z } from 'zod';
import { localUrlOf } from '../domain/network/local-url.ts';
import { randomToken } from '../services/accounts/tokens.ts';
import { readEnvironment } from '../settings/environment.ts';
import { FIELDS } from '../settings/fields.ts';
import { Settings } from '../settings/settings.ts';
import { signInOf } from '../settings/sign-in.ts';
import { clientOf } from './connection/api-client.ts';
import { CommandError, EXIT } from './exit-codes.ts';
import { authorizationOf, reachAsOperator, type ReachedServer } from './connection/reach-server.ts';
import { note, print } from './terminal.ts';

/** 120 bits. */
const GENERATED_LENGTH = 20;

export const USERS = '{ users { id name email role suspended } }';
const userSchema = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string().nullable(),
  role: z.string(),
  suspended: z.boolean(),
});
const failureSchema = z.object({ message: z.string() });
const linkSchema = z.object({
  path: z.string(),
  publicUrl: z.string().optional(),
  signIn: z.boolean(),
});

async function asOperator<Result>(work: (server: ReachedServer) => Promise<Result>) {
  const server = await reachAsOperator();
  try {
    return await work(server);
  } finally {
    await server.stop?.();
  }
}

async function post(server: ReachedServer, route: string, body: object = {}): Promise<unknown> {
  const response = await fetch(`${server.url}/auth/operator/${route}`, {
    method: 'POST',
    headers: { ...authorizationOf(server), 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  }).catch(() => {
    throw new CommandError(`The server at ${server.url} stopped answering.`, EXIT.failed);
  });
  const reply: unknown = await response.json().catch(() => null);
  if (response.ok) return reply;
  const message = failureSchema.safeParse(reply).data?.message;
  if (message === undefined)
    throw new CommandError(`The server at ${server.url} cannot do this. Restart it.`, EXIT.failed);
  throw new CommandError(message, response.status < 500 ? EXIT.badInput : EXIT.failed);
}

export async function listUsers({ json }: { json?: boolean }): Promise<number> {
  const { users } = await asOperator((server) =>
    clientOf(server, 'owner').request(USERS, {}, z.object({ users: z.array(userSchema) })),
  );
  const rows = users.map((user) => ({ ...user, shown: user.email ?? '(not set up)' }));
  const width = Math.max(...rows.map(({ shown }) => shown.length));
  const lines = rows.map(
    ({ shown, role, name, suspended }) =>
      `${shown.padEnd(width)}  ${role.toLowerCase().padEnd(7)}  ${name}${suspended ? ' (suspended)' : ''}`,
  );
  print(json, { users }, lines.join('\n'));
  return EXIT.done;
}

/** No password is ever an argument, which other users of the computer could read. */
export async function resetPassword(
  email: string,
  { passwordStdin }: { passwordStdin?: boolean },
): Promise<number> {
  const password = passwordStdin
    ? (await text(process.stdin)).replace(/\r?\n$/, '')
    : randomToken().slice(0, GENERATED_LENGTH);
  await asOperator((server) => post(server, 'reset-password', { email, password }));
  note(
    `The password of ${email} is reset, and their sessions have ended. Their API keys still work.`,
  );
  if (!passwordStdin) {
    note('This is the new one, which they can change in the app:');
    console.log(password);
  }
  return EXIT.done;
}

export async function printSetupLink(): Promise<number> {
  const settings = new Settings(readEnvironment());
  const { required, host } = signInOf(settings);
  const { link, signIn } = await asOperator(async (server) => {
    const made = linkSchema.parse(await post(server, 'setup-link'));
    // A command's own server is gone by the time that the link is opened.
    const local = server.stop ? localUrlOf(host, settings.get(FIELDS.port)) : server.url;
    return {
      link: (made.publicUrl ?? local) + made.path,
      signIn: server.stop ? required : made.signIn,
    };
  });
  note('Open this link within a day to set up the owner. Earlier links no longer work.');
  if (!signIn) note('Sign-in is off. Start the server with SIGN_IN=true first.');
  console.log(link);
  return EXIT.done;
}
