import type { ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';

/** How to answer one request. With nothing set, a valid reply is streamed. */
export interface ModelReply {
  /** Replaces these top-level fields of the generated object; `undefined` removes one. */
  fields?: Record<string, unknown>;
  /** The whole content, in place of the generated object. */
  text?: string;
  /** Sent before the content, as `reasoning_content`. */
  reasoning?: string;
  finishReason?: string;
  /** Replaces the counted usage; null reports none. */
  usage?: Record<string, unknown> | null;
  /** An HTTP error. Unless `headers` is given, it asks for a retry after 1 ms, to keep tests quick. */
  status?: number;
  /** The vendor's error: the body under `status`, or else an error inside a 200. */
  error?: string | { message: string; [field: string]: unknown };
  headers?: Record<string, string>;
  /** The whole HTTP body, byte for byte. */
  body?: string;
  /**
   * After half of the content, `stall` goes silent, `close` ends the response cleanly and `drop`
   * destroys the socket. `reset` destroys it before the first byte.
   */
  interrupt?: 'stall' | 'close' | 'drop' | 'reset';
  /** Answers with plain JSON, whatever the request asked for. */
  ignoreStream?: boolean;
  /** Before the first byte. */
  delayMs?: number;
  /** Between chunks, for a reply that can be watched. */
  chunkDelayMs?: number;
  chunkCount?: number;
}

export interface Asked {
  model: string;
  stream: boolean;
  includeUsage: boolean;
  promptCharacters: number;
  generated: Record<string, unknown>;
}

const DEFAULT_CHUNK_COUNT = 6;
const CHARACTERS_PER_TOKEN = 4;

export async function writeReply(
  response: ServerResponse,
  asked: Asked,
  reply: ModelReply,
  signal: AbortSignal,
): Promise<void> {
  if (reply.delayMs) await sleep(reply.delayMs, null, { signal });
  if (reply.interrupt === 'reset') return void response.destroy();
  const { status = 200, headers = status === 200 ? {} : { 'retry-after-ms': '1' } } = reply;
  const streaming = asked.stream && !reply.ignoreStream && status === 200 && !reply.body;
  const type = streaming ? 'text/event-stream' : 'application/json';
  response.writeHead(status, { 'content-type': type, ...headers });

  const content = reply.text ?? JSON.stringify({ ...asked.generated, ...reply.fields });
  const said = reply.error ?? (status === 200 ? undefined : 'The test model failed.');
  const error = typeof said === 'string' ? { message: said, param: null, code: null } : said;
  const usage = reply.usage === undefined ? countUsage(asked, content) : reply.usage;
  const finish = { index: 0, finish_reason: reply.finishReason ?? 'stop' };
  const envelope = { id: 'chatcmpl-test', model: asked.model };

  if (!streaming) {
    const message = { role: 'assistant', content, reasoning_content: reply.reasoning };
    const whole = { ...envelope, object: 'chat.completion', choices: [{ ...finish, message }] };
    const body = reply.body ?? JSON.stringify(error ? { error } : { ...whole, usage });
    if (!reply.interrupt) return void response.end(body);
    response.write(body.slice(0, body.length / 2));
    return interrupt(response, reply.interrupt);
  }

  const send = (chunk: object) => {
    const data = JSON.stringify({ ...envelope, object: 'chat.completion.chunk', ...chunk });
    response.write(`data: ${data}\n\n`);
  };
  const sendDelta = (delta: object) =>
    send({ choices: [{ index: 0, delta, finish_reason: null }] });
  response.write(': keep-alive\n\n');
  sendDelta({ role: 'assistant', content: null, reasoning_content: reply.reasoning });
  const written = reply.interrupt || error ? content.slice(0, content.length / 2) : content;
  const size = Math.ceil(content.length / (reply.chunkCount ?? DEFAULT_CHUNK_COUNT));
  for (let start = 0; start < written.length; start += size) {
    if (reply.chunkDelayMs) await sleep(reply.chunkDelayMs, null, { signal });
    sendDelta({ content: written.slice(start, start + size) });
  }
  if (reply.interrupt) return interrupt(response, reply.interrupt);
  send(error ? { choices: [], error } : { choices: [{ ...finish, delta: {} }] });
  if (usage && asked.includeUsage && !error) send({ choices: [], usage });
  response.end('data: [DONE]\n\n');
}

function interrupt(response: ServerResponse, how: NonNullable<ModelReply['interrupt']>): void {
  if (how === 'close') response.end();
  if (how === 'drop') response.write('\n', () => response.destroy());
}

function countUsage(asked: Asked, content: string) {
  const input = Math.ceil(asked.promptCharacters / CHARACTERS_PER_TOKEN);
  const output = Math.ceil(content.length / CHARACTERS_PER_TOKEN);
  return { prompt_tokens: input, completion_tokens: output, total_tokens: input + output };
}
