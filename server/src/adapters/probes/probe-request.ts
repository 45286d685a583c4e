import { z } from 'zod';
import { jsonIn, textWithin } from '../json/json-text.ts';
import { Fault, vendorFault, networkCodeOf } from '../openai/vendor-error.ts';

/** OpenRouter's list of models, the longest reply, is about a tenth of this. */
const MAX_REPLY_BYTES = 8_000_000;

const errorBody = z.object({ error: z.unknown().optional(), detail: z.unknown().optional() });

interface Request<Reply> {
  baseUrl: string;
  path: string;
  headers: Record<string, string>;
  /** With one, it is a POST. */
  body?: object;
  reply: z.ZodType<Reply>;
  timeoutMs: number;
}

export type Failure = Fault | 'timeout';
export type Answer<Reply> = { reply: Reply } | { failure: Failure };

export const bearer = (apiKey: string | null): Record<string, string> =>
  apiKey === null ? {} : { authorization: `Bearer ${apiKey}` };

/** One request. A redirect is not followed, since it would take the key elsewhere. */
export async function ask<Reply>(request: Request<Reply>): Promise<Answer<Reply>> {
  const { body } = request;
  const url = new URL(request.baseUrl);
  const [path = '', query] = request.path.split('?');
  url.pathname = url.pathname.replace(/\/+$/, '') + path;
  if (query) url.search = query;
  const signal = AbortSignal.timeout(request.timeoutMs);
  try {
    const response = await fetch(url, {
      headers: {
        accept: 'application/json',
        'content-type': 'application/json',
        'user-agent': 'Candor',
        ...request.headers,
      },
      signal,
      redirect: 'manual',
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
    });
    const text = await textWithin(response, MAX_REPLY_BYTES);
    if (text === null) return { failure: new Fault('oversized') };
    const json = jsonIn(text);
    // Gemini wraps an error in an array.
    const { error, detail } = errorBody.safeParse([json].flat()[0]).data ?? {};
    if (!response.ok) {
      const said = error ?? detail ?? json ?? text;
      return { failure: vendorFault(said, response.status, response.headers) };
    }
    const parsed = request.reply.safeParse(json);
    if (parsed.success) return { reply: parsed.data };
    return { failure: error ? vendorFault(error) : new Fault('garbled') };
  } catch (error) {
    if (signal.aborted) return { failure: 'timeout' };
    return { failure: new Fault('unreachable', { said: networkCodeOf(error) }) };
  }
}
