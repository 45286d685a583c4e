import { EventEmitter, once } from 'node:events';
import { buildSchema, GraphQLError } from 'graphql';
import { useServer as serveGraphql } from 'graphql-ws/use/ws';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import * as z from 'zod/mini';
import { subscribeResumably } from './resumable-stream.ts';
import { openSocket, type SocketStatus } from './socket.ts';

const schema = buildSchema(`
  type Query { unused: Int }
  type Event { sequence: Int!, type: String!, cursor: String! }
  type Subscription { runEvents(after: Int): Event!, feed(after: String): Event! }
`);

const RUN_EVENTS = {
  operationName: 'RunEvents',
  query: 'subscription RunEvents($after: Int) { runEvents(after: $after) { sequence type } }',
};
const FEED = {
  operationName: 'Feed',
  query: 'subscription Feed($after: String) { feed(after: $after) { cursor } }',
};

/** A real graphql-ws server over a log that the test writes, and one subscriber to it. */
async function subscribeTo(
  request: Parameters<typeof subscribeResumably>[1],
  { refuse = false, pingMs = 10_000 } = {},
) {
  const log: string[] = [];
  const changes = new EventEmitter();
  const askedAfter: unknown[] = [];

  async function* follow({ after }: { after?: number | string }) {
    askedAfter.push(after);
    for (let sequence = Number(after ?? 0) + 1; ; sequence++) {
      while (log.length < sequence) {
        const change: unknown[] = await once(changes, 'change');
        if (change.includes('end')) return;
      }
      const event = { sequence, cursor: String(sequence), type: log[sequence - 1] };
      yield { runEvents: event, feed: event };
      if (event.type === 'RUN_COMPLETED') return;
    }
  }

  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  const refusal = new GraphQLError('No such run', { extensions: { code: 'NOT_FOUND' } });
  serveGraphql(
    {
      schema,
      roots: { subscription: { runEvents: follow, feed: follow } },
      onSubscribe: () => (refuse ? [refusal] : undefined),
    },
    server,
  );

  const statuses: SocketStatus[] = [];
  const { port } = z.object({ port: z.number() }).parse(server.address());
  const socket = openSocket({
    url: `ws://127.0.0.1:${port}`,
    webSocketImpl: WebSocket,
    pingMs,
    onStatus: (status) => statuses.push(status),
  });
  const seen: unknown[] = [];
  const unsubscribe = subscribeResumably(
    socket,
    request,
    {
      next: ({ data }) => seen.push(data?.runEvents ?? data?.feed),
      error: () => seen.push('refused'),
      complete: () => seen.push('complete'),
    },
    10,
  );
  const drop = () => server.clients.forEach((client) => client.terminate());
  onTestFinished(() => {
    unsubscribe();
    drop();
    server.close();
  });
  function write(...types: string[]) {
    log.push(...types);
    changes.emit('change');
  }
  return {
    seen,
    askedAfter,
    statuses,
    server,
    write,
    drop,
    endStreams: () => changes.emit('change', 'end'),
  };
}

test('after a dropped socket, a run goes on from the last sequence and each event arrives once', async () => {
  const { seen, askedAfter, statuses, write, drop } = await subscribeTo(RUN_EVENTS);
  write('RUN_STARTED', 'NODE_STARTED');
  await expect.poll(() => seen).toHaveLength(2);
  drop();
  write('NODE_COMPLETED', 'RUN_COMPLETED');
  await expect.poll(() => seen).toContain('complete');
  expect(seen).toMatchObject([
    { sequence: 1 },
    { sequence: 2 },
    { sequence: 3 },
    { sequence: 4 },
    'complete',
  ]);
  expect(askedAfter).toEqual([undefined, 2]);
  expect(statuses.slice(0, 3)).toEqual(['live', 'offline', 'live']);
});

test('the feed starts at its cursor, and goes on when the server ends the stream', async () => {
  const { seen, askedAfter, write, endStreams } = await subscribeTo({
    ...FEED,
    variables: { after: '1' },
  });
  write('MOVE', 'MOVE');
  await expect.poll(() => seen).toHaveLength(1);
  endStreams();
  write('DRAFT');
  await expect.poll(() => seen).toEqual([{ cursor: '2' }, { cursor: '3' }]);
  expect(askedAfter).toEqual(['1', '2']);
});

test('a server that stops answering pings is left for a new connection', async () => {
  const { seen, server, write } = await subscribeTo(RUN_EVENTS, { pingMs: 200 });
  write('RUN_STARTED');
  await expect.poll(() => seen).toHaveLength(1);
  for (const client of server.clients) client.pause();
  await once(server, 'connection');
  write('RUN_COMPLETED');
  await expect.poll(() => seen).toMatchObject([{ sequence: 1 }, { sequence: 2 }, 'complete']);
});

test('a refusal is reported, not retried', async () => {
  const { seen } = await subscribeTo(RUN_EVENTS, { refuse: true });
  await expect.poll(() => seen).toEqual(['refused']);
});
