import { EventEmitter, once } from 'node:events';
import { buildSchema, GraphQLError } from 'graphql';
import { useServer as serveGraphql } from 'graphql-ws/use/ws';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import * as z from 'zod/mini';
import { onFeedGap, subscribeResumably } from './resumable-stream.ts';
import { openSocket, type SocketStatus } from './socket.ts';

const schema = buildSchema(`
  type Query { feedCursor: String! }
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
  { refuse = false, pingMs = 10_000, lose = '' } = {},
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

  function feed(args: { after?: string }) {
    if (args.after === 'lost') throw new GraphQLError('Lost', { extensions: { code: lose } });
    return follow(args);
  }

  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  const refusal = new GraphQLError('No such run', { extensions: { code: 'NOT_FOUND' } });
  serveGraphql(
    {
      schema,
      roots: {
        query: { feedCursor: () => String(log.length) },
        subscription: { runEvents: follow, feed },
      },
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

test.each(['CURSOR_EXPIRED', 'CURSOR_UNKNOWN'])(
  'after %s the feed goes on from the present, and the screens are told to read again',
  async (lose) => {
    const request = { ...FEED, variables: { after: 'lost' } };
    const { seen, askedAfter, write } = await subscribeTo(request, { lose });
    onTestFinished(onFeedGap(() => seen.push('gap')));
    write('MOVE', 'MOVE');
    await expect.poll(() => askedAfter).toEqual(['2']);
    write('DRAFT');
    await expect.poll(() => seen).toEqual(['gap', { cursor: '3' }]);
  },
);

test('a tab that was disconnected as slow goes on from its last cursor', async () => {
  const { seen, askedAfter, server, write } = await subscribeTo(FEED);
  const ids: string[] = [];
  server.on('connection', (client) =>
    client.on('message', (message: Buffer) =>
      ids.push(...(/(?<="id":")[^"]+/.exec(message.toString()) ?? [])),
    ),
  );
  write('MOVE');
  await expect.poll(() => seen).toHaveLength(1);
  const payload = [{ message: 'Slow', extensions: { code: 'SLOW_SUBSCRIBER' } }];
  for (const client of server.clients) {
    client.send(JSON.stringify({ id: ids[0], type: 'error', payload }));
    client.close(1013, 'Slow');
  }
  write('DRAFT');
  await expect.poll(() => seen).toEqual([{ cursor: '1' }, { cursor: '2' }]);
  expect(askedAfter).toEqual([undefined, '1']);
});

test('a refusal is reported, not retried', async () => {
  const { seen } = await subscribeTo(RUN_EVENTS, { refuse: true });
  await expect.poll(() => seen).toEqual(['refused']);
});
