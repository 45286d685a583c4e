import { createClient as createSseClient } from 'graphql-sse';
import { createClient as createWsClient } from 'graphql-ws';
import { WebSocket } from 'ws';
import { z } from 'zod';

type Variables = Record<string, unknown>;

export const TRANSPORTS = ['graphql-ws', 'SSE'] as const;
export type Transport = (typeof TRANSPORTS)[number];

const replySchema = z.object({
  data: z.record(z.string(), z.unknown()).nullish(),
  errors: z.array(z.looseObject({ message: z.string() })).optional(),
});
const eventSchema = z.object({
  sequence: z.number(),
  type: z.string(),
  node: z.string().nullable(),
  symbol: z.string().nullable(),
});
export type SeenEvent = z.infer<typeof eventSchema>;

const START = {
  explain: 'mutation ($input: MoveExplainInput!) { moveExplain(input: $input)',
  analyze: 'mutation ($input: AnalysisStartInput!) { analysisStart(input: $input)',
};
const RUN_RESULT = '{ __typename ... on Run { id status } ... on Error { message } }';

/** The value of an operation's only root field. Throws on any error. */
function rootOf(reply: unknown): unknown {
  const { data, errors } = replySchema.parse(reply);
  if (errors) throw new Error(JSON.stringify(errors));
  return Object.values(data ?? {})[0];
}

export async function collect<Item>(
  items: AsyncIterable<Item>,
  isLast?: (item: Item) => boolean,
): Promise<Item[]> {
  const seen: Item[] = [];
  for await (const item of items) {
    seen.push(item);
    if (isLast?.(item)) break;
  }
  return seen;
}

/** An API key, or a session's cookie as `name=value`. */
export interface Proof {
  key?: string;
  cookie?: string;
}

/** A third party's view of a server: nothing but its address, and perhaps a proof of who they are. */
export function apiOf(server: { url: string }, profile = 'owner', { key, cookie }: Proof = {}) {
  const url = `${server.url}/graphql`;
  const authorization = key === undefined ? undefined : `Bearer ${key}`;
  const cookies: Record<string, string> = cookie === undefined ? {} : { cookie };
  const headers = {
    'Candor-Profile': profile,
    ...cookies,
    ...(authorization ? { authorization } : {}),
  };
  /** As a browser's, which sends its cookies with the upgrade. */
  class Socket extends WebSocket {
    constructor(address: string, protocol: string) {
      super(address, protocol, { headers: cookies });
    }
  }

  async function send(query: string, variables: Variables = {}) {
    const body = JSON.stringify({ query, variables });
    const response = await fetch(url, {
      method: 'POST',
      headers: { ...headers, 'Content-Type': 'application/json' },
      body,
    });
    return replySchema.parse(await response.json());
  }

  async function* subscribe(
    query: string,
    variables: Variables = {},
    transport: Transport = 'graphql-ws',
  ) {
    const client =
      transport === 'SSE'
        ? createSseClient({ url, headers, retryAttempts: 0 })
        : createWsClient({
            url: url.replace('http', 'ws'),
            webSocketImpl: Socket,
            connectionParams: { profile, authorization },
            retryAttempts: 0,
          });
    try {
      for await (const reply of client.iterate({ query, variables })) yield rootOf(reply);
    } catch (error) {
      throw error instanceof Error ? error : new Error(JSON.stringify(error));
    } finally {
      await client.dispose();
    }
  }

  async function* events(id: string, after = 0, transport?: Transport): AsyncGenerator<SeenEvent> {
    const query =
      'subscription ($id: ID!, $after: Int) { runEvents(runId: $id, after: $after) { sequence type node symbol } }';
    for await (const event of subscribe(query, { id, after }, transport))
      yield eventSchema.parse(event);
  }

  const query = async (text: string, variables?: Variables) => rootOf(await send(text, variables));
  // Fresh unless a test says otherwise, so that one test's scripted replies never answer another's.
  const request = (kind: keyof typeof START, input: Variables) =>
    query(`${START[kind]} ${RUN_RESULT} }`, { input: { fresh: true, ...input } });
  const start = async (kind: keyof typeof START, input: Variables) => {
    const result = await request(kind, input);
    const started = z.object({ id: z.string() }).safeParse(result);
    if (!started.success) throw new Error(JSON.stringify(result));
    return started.data.id;
  };
  const read = (id: string, fields: string) =>
    query(`query ($id: ID!) { run(id: $id) { ${fields} } }`, { id });

  return {
    /** For a request of one's own making. */
    headers,
    send,
    query,
    subscribe,
    events,
    /** The mutation's result, whatever it is. */
    request,
    /** The id of the run. */
    start,
    read,
    cancel: (id: string) =>
      query(`mutation ($id: ID!) { runCancel(input: { id: $id }) ${RUN_RESULT} }`, { id }),
    /** Starts a run, waits for its end, and gives its id. */
    async finish(kind: keyof typeof START, input: Variables) {
      const id = await start(kind, input);
      await collect(events(id));
      return id;
    },
  };
}

export type Api = ReturnType<typeof apiOf>;
