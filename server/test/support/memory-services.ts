import { randomUUID } from 'node:crypto';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { z } from 'zod';
import { listenOnLoopback } from './loopback-port.ts';

interface Received {
  method: string;
  url: URL;
  authorization: string | undefined;
  body: unknown;
}

type Reply = [status: number, body: unknown];

/** Stands between a request and its ordinary handling, to delay it, fail it or lose its reply. */
type Fault = (request: Received, handle: () => Reply) => Reply | Promise<Reply>;

async function serve(handle: (request: Received) => Reply) {
  const state: { requests: Received[]; fault: Fault | null } = { requests: [], fault: null };
  const listener = createServer((incoming, response) => {
    const answer = async (): Promise<Reply> => {
      const request = {
        method: incoming.method ?? '',
        url: new URL(incoming.url ?? '', 'http://127.0.0.1'),
        authorization: incoming.headers.authorization,
        body: JSON.parse((await text(incoming)) || 'null') as unknown,
      };
      state.requests.push(request);
      return state.fault ? state.fault(request, () => handle(request)) : handle(request);
    };
    void answer()
      .catch((error: unknown): Reply => [400, { error: String(error) }])
      .then(([status, body]) => response.writeHead(status).end(JSON.stringify(body)));
  });
  const port = await listenOnLoopback(listener);
  return Object.assign(state, {
    url: `http://127.0.0.1:${port}`,
    close() {
      listener.close();
      listener.closeAllConnections();
    },
  });
}

/** All that these services know of meaning. */
const MEANINGS = [/dog|puppy|terrier/i, /house|mortgage|apartment/i, /tired|sleep|exhausted/i];
const meaningOf = (words: string) => MEANINGS.map((meaning) => Number(meaning.test(words)));

const embedBody = z.object({ input: z.array(z.string()), encoding_format: z.literal('float') });

export async function startEmbeddingServer() {
  const shape = { padding: 0 };
  const server = await serve(({ url, body }) => {
    if (url.pathname !== '/v1/embeddings') return [404, {}];
    const data = embedBody.parse(body).input.map((input, index) => ({
      index,
      embedding: [...meaningOf(input), ...Array.from({ length: shape.padding }, () => 1e-60)],
    }));
    return [200, { data: data.toReversed() }];
  });
  return Object.assign(server, { shape });
}

const addBody = z.object({
  user_id: z.string(),
  messages: z.array(z.object({ role: z.string(), content: z.string() })),
  metadata: z.unknown(),
  infer: z.boolean().default(true),
});
/** Strict, since a user id at the top level is a 400. */
const listBody = z.strictObject({ filters: z.object({ user_id: z.string() }) });
const searchBody = listBody.extend({ query: z.string().min(1), top_k: z.number().max(1000) });

/** Small, so that a few memories make several pages. */
const PAGE_SIZE = 2;

/** Mem0's platform, as its documentation describes it. */
export async function startMem0Server(key: string) {
  const held = new Map<
    string,
    { id: string; memory: string; user_id: string; metadata: unknown }
  >();
  const of = (user: string) =>
    [...held.values()].filter((one) => [one.user_id, '*'].includes(user));

  const server = await serve(({ method, url, authorization, body }) => {
    if (authorization !== `Token ${key}`) return [401, { detail: `Bad key: ${authorization}` }];
    const route = `${method} ${url.pathname}`;
    if (route === 'POST /v3/memories/add/') {
      const { user_id, messages, metadata, infer } = addBody.parse(body);
      if (infer) return [200, { event_id: randomUUID(), status: 'PENDING' }];
      const added = messages.map(({ content }) => ({ id: randomUUID(), memory: content }));
      for (const one of added) held.set(one.id, { ...one, user_id, metadata });
      const results = added.map(({ id, memory }) => ({ id, data: { memory }, event: 'ADD' }));
      return [200, { results }];
    }
    if (route === 'POST /v3/memories/search/') {
      const { filters, query } = searchBody.parse(body);
      const sought = MEANINGS.filter((meaning) => meaning.test(query));
      const near = of(filters.user_id).filter(({ memory }) =>
        sought.some((one) => one.test(memory)),
      );
      return [200, { results: near }];
    }
    if (route === 'POST /v3/memories/') {
      const all = of(listBody.parse(body).filters.user_id);
      const end = Number(url.searchParams.get('page')) * PAGE_SIZE;
      const next = end < all.length ? 'the next page' : null;
      return [200, { count: all.length, next, results: all.slice(end - PAGE_SIZE, end) }];
    }
    const id = /^DELETE \/v1\/memories\/(.+)\/$/.exec(route)?.[1];
    if (id && held.delete(id)) return [200, { message: 'Memory deleted successfully!' }];
    return [404, { error: 'Memory not found!' }];
  });
  return Object.assign(server, { held });
}
