import type { ClientOptions } from 'openai';
import { UnavailableError } from '../../domain/failures/refusals.ts';
import { once } from '../../domain/work/once.ts';
import type { ModelEndpoint } from '../../ports/language-model.ts';
import type { Concession } from './concessions.ts';
import type { RequestBody } from './request-body.ts';
import { Fault } from './vendor-error.ts';

/** A stream spends some 300 bytes on each token, so this is six times the widest output cap. */
const MAX_REPLY_BYTES = 16_000_000;
const MAX_ERROR_BYTES = 256_000;
/** The longest that a timer can hold: our own deadlines come first. */
const NEVER_MS = 2 ** 31 - 1;

/** The events of a stream, or the text of a reply that came in one piece. */
export type ReplyBody = AsyncIterable<unknown> | string;

/** One model at one endpoint, with what has been learned about it. */
export interface Connection {
  concessions: Set<Concession>;
  heardAtMs: number;
  post(body: RequestBody, signal: AbortSignal, onBytes: () => void): Promise<ReplyBody>;
}

export function connect(endpoint: ModelEndpoint): Connection {
  const options = optionsFor(endpoint);
  const opened = once(() => open(options));
  return {
    concessions: new Set(),
    heardAtMs: -Infinity,
    async post(body, signal, onBytes) {
      const { client, Stream } = await opened();
      const raw = await client.chat.completions.create(body, { signal }).asResponse();
      const response = metered(raw, MAX_REPLY_BYTES, onBytes);
      if (!/event-stream/i.test(raw.headers.get('content-type') ?? '')) return response.text();
      // In `events` mode a chunk that holds an error is passed on, with the usage beside it.
      return Stream.fromSSEResponse(response, new AbortController(), client, false, 'events');
    },
  };
}

/** The package is 250 files, which a start need not wait for. */
async function open(options: ClientOptions) {
  const [{ OpenAI }, { Stream }] = await Promise.all([
    import('openai'),
    import('openai/core/streaming'),
  ]);
  return { client: new OpenAI(options), Stream };
}

function optionsFor({ baseUrl, apiKey, settingNames }: ModelEndpoint): ClientOptions {
  if (!isPlainHttpUrl(baseUrl)) {
    throw new UnavailableError(
      `${settingNames.baseUrl} must be an http or https address with no user name or password, ` +
        'such as http://localhost:11434/v1.',
    );
  }
  if (apiKey && /[^ -~]/.test(apiKey)) {
    throw new UnavailableError(
      `${settingNames.apiKey} holds a character that no key has; paste the key again.`,
    );
  }
  const headers = {
    accept: 'application/json, text/event-stream',
    'content-type': 'application/json',
    'user-agent': 'Candor',
    ...(apiKey && { authorization: `Bearer ${apiKey}` }),
  };
  return {
    baseURL: baseUrl,
    // The package insists on a key. This one is never sent.
    apiKey: 'unused',
    logLevel: 'off',
    maxRetries: 0,
    timeout: NEVER_MS,
    // The package's own headers describe this machine and take values from OPENAI_* variables,
    // which were meant for another program. They are replaced whole.
    async fetch(url, init) {
      const response = await fetch(url, { ...init, headers, redirect: 'manual' });
      return response.ok ? response : metered(response, MAX_ERROR_BYTES);
    },
  };
}

function isPlainHttpUrl(text: string): boolean {
  if (!URL.canParse(text)) return false;
  const { protocol, username, password } = new URL(text);
  return /^https?:$/.test(protocol) && !username && !password;
}

function metered(response: Response, maxBytes: number, onBytes?: () => void): Response {
  let bytes = 0;
  const meter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      bytes += chunk.length;
      if (bytes > maxBytes) throw new Fault('oversized');
      onBytes?.();
      controller.enqueue(chunk);
    },
  });
  const { status, headers } = response;
  return new Response(response.body?.pipeThrough(meter), { status, headers });
}
