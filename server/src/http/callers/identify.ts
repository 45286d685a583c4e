import type { IncomingHttpHeaders } from 'node:http';
import { scopesOf } from '../../domain/access/scopes.ts';
import { IdentityError } from '../../domain/accounts/identity-error.ts';
import type { Accounts } from '../../services/accounts/accounts.ts';
import { localCaller, type Caller } from '../../services/users/caller.ts';
import { cameThroughProxy, keyIn, PROFILE_HEADER, sessionCookieIn } from './credentials.ts';
import { foreignness } from './request-guard.ts';

/** A browser cannot give a WebSocket headers, so these stand in for them. */
export type ConnectionParams = Readonly<Record<string, unknown>>;

const SIGN_IN = 'Sign in, or send an API key as "Authorization: Bearer KEY".';
const PROXIED =
  'This request came through a proxy, and sign-in is off. Set PUBLIC_URL, or send an API key.';

/** Whether it is a command of whoever can read this server's data folder. */
export function isOperator(accounts: Accounts, headers: IncomingHttpHeaders): boolean {
  const key = keyIn(headers.authorization);
  return key !== null && accounts.isOperator(key) && !cameThroughProxy(headers);
}

async function senderOf(
  accounts: Accounts,
  headers: IncomingHttpHeaders,
  params: ConnectionParams,
): Promise<Caller> {
  if (isOperator(accounts, headers)) return localCaller(await accounts.profile('OWNER'));
  const key = keyIn(params.authorization ?? params.Authorization) ?? keyIn(headers.authorization);
  if (key !== null) return accounts.callerOfKey(key);

  // A browser adds the cookie, or the loopback address, to any page's request.
  const foreign = foreignness(headers, accounts.signIn);
  if (foreign !== null) throw new IdentityError(foreign);
  if (!accounts.signIn.required) {
    if (cameThroughProxy(headers)) throw new IdentityError(PROXIED);
    return localCaller(await accounts.profile('OWNER'));
  }
  const cookie = sessionCookieIn(headers);
  if (cookie === null) throw new IdentityError(SIGN_IN);
  return accounts.callerOfSession(cookie);
}

async function asProfile(accounts: Accounts, sender: Caller, asked: unknown): Promise<Caller> {
  const name = typeof asked === 'string' ? asked.toLowerCase() : null;
  // The default, which a signed-in user's requests carry too: it leaves them who they are.
  if (name === 'owner' || (name === 'demo' && sender.viewer.profile === 'DEMO')) return sender;
  if (name !== 'demo')
    throw new IdentityError('The profile must be owner or demo.', 'INVALID_INPUT');
  if (sender.viewer.profile !== 'OWNER')
    throw new IdentityError('Only the owner may act as the demo trader.', 'FORBIDDEN');
  const viewer = await accounts.profile('DEMO');
  return { ...sender, viewer, scopes: scopesOf(viewer.role, sender.scopes) };
}

/** Whom a request or a socket acts as, in every API. Throws `IdentityError`. */
export async function identify(
  accounts: Accounts,
  headers: IncomingHttpHeaders,
  params: ConnectionParams = {},
): Promise<Caller> {
  const sender = await senderOf(accounts, headers, params);
  return asProfile(accounts, sender, params.profile ?? headers[PROFILE_HEADER] ?? 'owner');
}
