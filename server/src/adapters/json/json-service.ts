import type { ZodType } from 'zod';
import { RefusedError, UnavailableError } from '../../domain/failures/refusals.ts';
import type { ServiceAddress } from '../../ports/memory-services.ts';
import { jsonIn, textWithin } from './json-text.ts';

const BAD_INPUT = [400, 413, 422];
/** A batch of the longest vectors takes under half of this. */
const MAX_REPLY_BYTES = 16_000_000;

interface Call<Reply> {
  method: 'POST' | 'DELETE';
  path: string;
  query?: Record<string, string>;
  body?: object;
  reply: ZodType<Reply>;
  /** Whether a 404 is an answer, and is read like any other. */
  mayBeGone?: boolean;
  signal: AbortSignal;
}

/**
 * Calls a service that speaks JSON. An error never repeats its words or the cause of a failed
 * request, since those can hold the key or a trader's text.
 */
export function jsonService(name: string, scheme: 'Bearer' | 'Token', address: ServiceAddress) {
  const { baseUrl, apiKey, settingNames } = address;
  const headers = {
    accept: 'application/json',
    'content-type': 'application/json',
    'user-agent': 'Candor',
    ...(apiKey && { authorization: `${scheme} ${apiKey}` }),
  };

  function failureOf(status: number): Error {
    if (BAD_INPUT.includes(status))
      return new RefusedError(`${name} refused a request (${status}).`);
    if (status === 401 || status === 403)
      return new UnavailableError(
        `${name} needs a valid key (${status}); set ${settingNames.apiKey} to one.`,
      );
    const what = status === 429 ? 'is limiting requests' : 'answered with an error';
    return new UnavailableError(`${name} ${what} (${status}).`);
  }

  return async function call<Reply>(request: Call<Reply>): Promise<Reply> {
    const { method, path, query = {}, body, reply, mayBeGone, signal } = request;
    const url = new URL(baseUrl);
    url.pathname = url.pathname.replace(/\/+$/, '') + path;
    for (const [key, value] of Object.entries(query)) url.searchParams.set(key, value);
    const unanswered = () =>
      new UnavailableError(
        `${name} ${signal.aborted ? 'gave no answer in time' : 'could not be reached'}.`,
      );
    const response = await fetch(url, {
      method,
      headers,
      signal,
      redirect: 'manual',
      ...(body && { body: JSON.stringify(body) }),
    }).catch(() => Promise.reject(unanswered()));
    const text = await textWithin(response, MAX_REPLY_BYTES).catch(() => null);
    const said = jsonIn(text ?? '') ?? null;
    if (signal.aborted) throw unanswered();
    if (!response.ok && !(mayBeGone && response.status === 404)) throw failureOf(response.status);
    const parsed = reply.safeParse(said);
    if (!parsed.success) throw new UnavailableError(`${name} gave a reply that cannot be read.`);
    return parsed.data;
  };
}
