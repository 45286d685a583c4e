import { z } from 'zod';
import { UnavailableError } from '../../domain/failures/refusals.ts';
import { VendorError } from '../../domain/sources/vendor-error.ts';
import { VENDORS } from '../../domain/sources/vendors.ts';

export const YAHOO_NAME = VENDORS.YAHOO.name;

export function unavailable(reason: string): string {
  return `${YAHOO_NAME} is unavailable: ${reason}.`;
}

/** Yahoo's own "no such symbol", which a 404 from a proxy or a retired endpoint is not. */
export class NothingFoundError extends UnavailableError {}

export class UnauthorizedError extends UnavailableError {}

/** No cookie or crumb was given. Charts and searches need neither, and may still work. */
export class HandshakeError extends UnavailableError {}

const notFoundEnvelope = z.record(
  z.string(),
  z.object({ error: z.object({ code: z.literal('Not Found') }) }),
);

async function failureOf(response: Response): Promise<UnavailableError> {
  const { status } = response;
  const body: unknown = await response.json().catch(() => null);
  if (status === 429) {
    return new VendorError('YAHOO', {
      kind: 'RATE',
      reason: 'it asked for fewer requests (HTTP 429)',
    });
  }
  if (status === 400 || status === 422) {
    return new VendorError('YAHOO', { kind: 'REQUEST', reason: `it answered HTTP ${status}` });
  }
  const message = unavailable(`it answered HTTP ${status}`);
  if (status === 401) return new UnauthorizedError(message);
  const nothingFound = status === 404 && notFoundEnvelope.safeParse(body).success;
  return nothingFound ? new NothingFoundError(message) : new UnavailableError(message);
}

/**
 * The library's way to the network. Failures are thrown from here, because the library would lose
 * their status and print the address, crumb included, to the console.
 */
export function yahooFetch(baseUrl: string | null): typeof fetch {
  return async (input, init) => {
    const wanted = new URL(input instanceof Request ? input.url : input);
    const url =
      baseUrl === null ? wanted : new URL(baseUrl).origin + wanted.pathname + wanted.search;
    const response = await fetch(url, init).catch(() => {
      throw new UnavailableError(unavailable('it could not be reached'));
    });
    // Only the handshake follows its own redirects, and it can take a cookie from an error page.
    if (init?.redirect === 'manual') {
      if (response.ok || !wanted.pathname.endsWith('/getcrumb')) return response;
      await response.body?.cancel();
      throw new HandshakeError(unavailable(`it refused a session (HTTP ${response.status})`));
    }
    if (!response.ok) throw await failureOf(response);
    return response;
  };
}
