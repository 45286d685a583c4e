import type { IncomingHttpHeaders } from 'node:http';
import { KEY_PREFIX } from '../../services/accounts/tokens.ts';

/** `owner`, the default, or `demo`: whom the owner's request acts as. */
export const PROFILE_HEADER = 'candor-profile';

const SESSION_COOKIE = /^(__Secure-)?candor\.session_token=./;

const PROXY_HEADERS = [
  'forwarded',
  'via',
  'x-forwarded-for',
  'x-forwarded-host',
  'x-forwarded-proto',
  'x-real-ip',
  'cf-connecting-ip',
];

/** The Candor key in an Authorization value. Anything else there is meant for a proxy, or for nobody. */
export function keyIn(authorization: unknown): string | null {
  if (typeof authorization !== 'string') return null;
  const token = authorization.trim().replace(/^bearer\s+/i, '');
  return token.startsWith(KEY_PREFIX) ? token : null;
}

/** better-auth's session cookie, as `name=value`, without those of other programs on this host. */
export function sessionCookieIn({ cookie = '' }: IncomingHttpHeaders): string | null {
  const pairs = cookie.split(';').map((pair) => pair.trim());
  return pairs.filter((pair) => SESSION_COOKIE.test(pair)).join('; ') || null;
}

export function cameThroughProxy(headers: IncomingHttpHeaders): boolean {
  return PROXY_HEADERS.some((name) => headers[name] !== undefined);
}
