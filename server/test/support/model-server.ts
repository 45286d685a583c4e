import { createServer, type IncomingHttpHeaders, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { z } from 'zod';
import { NO_LIMITS } from '../../src/domain/limits/limits.ts';
import type { ModelEndpoint } from '../../src/ports/language-model.ts';
import { listenOnLoopback } from './loopback-port.ts';
import { writeReply, type ModelReply } from './model-reply.ts';
import { sampleObject, schemaShape, type JsonSchema } from './model-sample.ts';

export type { ModelReply };

const bodyShape = z.looseObject({
  model: z.string(),
  messages: z.array(z.object({ role: z.string(), content: z.string() })),
  stream: z.boolean().optional(),
  stream_options: z.object({ include_usage: z.boolean() }).optional(),
  temperature: z.number().optional(),
  max_tokens: z.number().optional(),
  max_completion_tokens: z.number().optional(),
  response_format: z
    .object({
      type: z.string(),
      json_schema: z.looseObject({ name: z.string(), schema: z.unknown() }).optional(),
    })
    .optional(),
});

export interface ReceivedRequest {
  /** The name of the request's schema; empty when it has none. */
  agent: string;
  model: string;
  messages: { role: string; content: string }[];
  /** Every message's content as one text. */
  prompt: string;
  body: z.infer<typeof bodyShape>;
  rawBody: string;
  authorization: string | null;
  headers: IncomingHttpHeaders;
  /** Its place in `requests`. */
  index: number;
  /** Aborts once the reply has ended or the client has hung up. */
  signal: AbortSignal;
}

type Scripted = ModelReply | undefined | void;

export interface ModelServerOptions {
  /** Scripts a reply; return nothing for the default. Await inside it to hold the reply back. */
  respond?: (request: ReceivedRequest) => Scripted | Promise<Scripted>;
  /** Before each reply's first byte, and between its chunks, unless the reply sets its own. */
  delayMs?: number;
  chunkDelayMs?: number;
}

export interface ModelServer {
  baseUrl: string;
  /** In order of arrival, including those not yet answered. */
  requests: ReceivedRequest[];
  /** What `/models` lists, and the key that came with each request for it. */
  models: string[];
  listedFor: (string | null)[];
  /** Can be replaced between tests that share a server. */
  respond: ModelServerOptions['respond'];
  /** For `createLanguageModel(() => server.endpoint())`. */
  endpoint(overrides?: Partial<ModelEndpoint>): ModelEndpoint;
  close(): Promise<void>;
}

/** An OpenAI-compatible endpoint on loopback that gives any agent a valid reply, unless scripted. */
export async function startModelServer(options: ModelServerOptions = {}): Promise<ModelServer> {
  const { respond, ...pace } = options;
  const requests: ReceivedRequest[] = [];
  const listener = createServer((incoming, response) => {
    const ended = new AbortController();
    response.on('close', () => ended.abort());
    const answer = async () => {
      if (incoming.method === 'GET' && incoming.url === '/v1/models') {
        server.listedFor.push(incoming.headers.authorization ?? null);
        response.end(JSON.stringify({ object: 'list', data: server.models.map((id) => ({ id })) }));
        return;
      }
      if (incoming.method !== 'POST' || incoming.url !== '/v1/chat/completions') {
        response.writeHead(404).end('404 page not found');
        return;
      }
      const { schema, ...received } = await receive(incoming);
      const request = { ...received, index: requests.length, signal: ended.signal };
      requests.push(request);
      const asked = {
        model: request.model,
        stream: request.body.stream === true,
        includeUsage: request.body.stream_options?.include_usage === true,
        promptCharacters: request.prompt.length,
        generated: sampleObject(schema),
      };
      const reply = (await server.respond?.(request)) ?? {};
      await writeReply(response, asked, { ...pace, ...reply }, ended.signal);
    };
    // A script's own mistake reaches the test as the client's error, and is not retried.
    answer().catch((error: unknown) => {
      if (!response.headersSent) response.writeHead(418);
      response.end(JSON.stringify({ error: { message: String(error) } }));
    });
  });
  const port = await listenOnLoopback(listener);
  const baseUrl = `http://127.0.0.1:${port}/v1`;

  const server: ModelServer = {
    baseUrl,
    requests,
    models: ['test-model'],
    listedFor: [],
    respond,
    endpoint: (overrides) => ({
      baseUrl,
      apiKey: null,
      model: 'test-model',
      settingNames: {
        baseUrl: 'LLM_BASE_URL',
        apiKey: 'LLM_API_KEY',
        model: 'LLM_MODEL',
        perDay: 'LLM_MAX_PER_DAY',
      },
      limits: NO_LIMITS,
      local: true,
      timeoutMs: 60_000,
      idleTimeoutMs: 30_000,
      ...overrides,
    }),
    close: () =>
      new Promise((resolve) => {
        listener.close(() => resolve());
        listener.closeAllConnections();
      }),
  };
  return server;
}

async function receive(incoming: IncomingMessage) {
  const rawBody = await text(incoming);
  const body = bodyShape.parse(JSON.parse(rawBody));
  const { model, messages } = body;
  const named = body.response_format?.json_schema;
  const schema = named ? schemaShape.parse(named.schema) : schemaIn(messages[0]?.content ?? '');
  const { headers } = incoming;
  return {
    agent: named?.name ?? schema.title ?? '',
    prompt: messages.map((message) => message.content).join('\n\n'),
    authorization: headers.authorization ?? null,
    model,
    messages,
    body,
    rawBody,
    headers,
    schema,
  };
}

/** Without `json_schema`, the client ends the system message with the schema. */
function schemaIn(system: string): JsonSchema {
  const lastLine = system.slice(system.lastIndexOf('\n') + 1);
  return lastLine.startsWith('{"title"') ? schemaShape.parse(JSON.parse(lastLine)) : {};
}
