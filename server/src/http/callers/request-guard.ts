import type { IncomingHttpHeaders } from 'node:http';
import { isIP } from 'node:net';
import { isLoopback } from '../../domain/network/loopback.ts';
import type { SignIn } from '../../settings/sign-in.ts';
import { keyIn } from './credentials.ts';

export const NO_SIGN_IN: SignIn = { required: false, host: '127.0.0.1', publicUrl: null };

/** Monitors call a server by whatever name their network gives it. */
const MONITORED = new Set(['/healthz', '/readyz', '/metrics']);

const hostnameOf = (host = '') => /^(.*?)(:\d+)?$/.exec(host.toLowerCase())?.[1] ?? '';

function hostRefusal(hostname: string, { required, host, publicUrl }: SignIn): string | null {
  if (isLoopback(hostname) || hostname === host || hostname === publicUrl?.hostname) return null;
  if (!required) return 'Candor answers only to a loopback Host, such as localhost.';
  // Only a name can be rebound. On a network, with no PUBLIC_URL, the machine's names are unknown.
  if (isIP(hostname.replace(/^\[|\]$/g, '')) || (!publicUrl && !isLoopback(host))) return null;
  return 'Candor does not answer to this Host. Set PUBLIC_URL to the address that people use, and have the proxy pass Host on.';
}

function originRefusal(
  { host, origin }: IncomingHttpHeaders,
  { publicUrl }: SignIn,
): string | null {
  // Programs such as curl send no Origin.
  if (origin === undefined || origin.toLowerCase() === publicUrl?.origin) return null;
  const hostname = hostnameOf(host);
  // A plain http page under the public name is anyone's who can tamper with the network.
  const direct = hostname !== publicUrl?.hostname || isLoopback(hostname);
  return direct && origin.toLowerCase() === `http://${host?.toLowerCase()}`
    ? null
    : 'Candor answers only to its own pages, and this Origin is another site.';
}

/**
 * Any web page can make a browser send requests here, with its cookies or from loopback. Such a
 * request betrays itself by its Origin or, after DNS rebinding, by its Host. Gives the reason, or null.
 */
export function foreignness(headers: IncomingHttpHeaders, signIn: SignIn): string | null {
  return hostRefusal(hostnameOf(headers.host), signIn) ?? originRefusal(headers, signIn);
}

/** The reason to turn a request away unread, or null. */
export function refusalOf(
  { headers, url = '' }: { headers: IncomingHttpHeaders; url?: string },
  signIn: SignIn,
): string | null {
  // A request that bears a key is judged by that key alone.
  if (keyIn(headers.authorization) !== null) return null;
  // A program's socket brings its key later, in `connectionParams`.
  const needsNoName = headers.upgrade !== undefined || MONITORED.has(url.replace(/\?.*/, ''));
  if (signIn.required && needsNoName) return originRefusal(headers, signIn);
  return foreignness(headers, signIn);
}
