import type { IncomingHttpHeaders } from 'node:http';
import { isLoopback } from '../domain/network/loopback.ts';

/**
 * With no sign-in, whoever reaches the server is its owner, and any web page can make a browser
 * send requests to loopback. Such a request betrays itself by its Origin or, after DNS rebinding,
 * by its Host. Gives the reason to refuse, or null.
 */
export function refusalOf({ host, origin }: IncomingHttpHeaders): string | null {
  const hostname = /^(.*?)(:\d+)?$/.exec(host?.toLowerCase() ?? '')?.[1] ?? '';
  if (!isLoopback(hostname)) return 'Candor answers only to a loopback Host, such as localhost.';
  // Programs such as curl send no Origin.
  if (origin !== undefined && origin.toLowerCase() !== `http://${host?.toLowerCase()}`) {
    return 'Candor answers only to its own pages, and this Origin is another site.';
  }
  return null;
}
