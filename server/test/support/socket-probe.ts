import { on, once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { z } from 'zod';

const messageSchema = z.object({
  type: z.string(),
  id: z.string().optional(),
  payload: z.unknown().optional(),
});

/** For one test: a graphql-ws socket with no client between, so that every frame can be seen. */
export async function openSocketProbe(server: { url: string }, key?: string) {
  const socket = new WebSocket(
    `${server.url.replace('http', 'ws')}/graphql`,
    'graphql-transport-ws',
  );
  onTestFinished(() => socket.terminate());
  let upgrade: IncomingMessage | undefined;
  socket.once('upgrade', (response) => (upgrade = response));
  const frames = on(socket, 'message');
  await once(socket, 'open');
  const send = (message: object) => socket.send(JSON.stringify(message));
  async function next() {
    const [frame] = z.array(z.unknown()).parse((await frames.next()).value);
    return messageSchema.parse(JSON.parse(String(frame)));
  }
  send({ type: 'connection_init', payload: { authorization: key && `Bearer ${key}` } });
  await next();
  let count = 0;

  function start(query: string, variables?: object): string {
    const id = String((count += 1));
    send({ id, type: 'subscribe', payload: { query, variables } });
    return id;
  }

  /** The payload of that operation's next result or error. */
  async function replyTo(id: string): Promise<unknown> {
    for (;;) {
      const message = await next();
      if (message.id !== id) continue;
      return message.type === 'error' ? { errors: message.payload } : message.payload;
    }
  }

  return {
    socket,
    requestId: upgrade?.headers['x-request-id'],
    start,
    replyTo,
    stop: (id: string) => send({ id, type: 'complete' }),
    ask: (query: string, variables?: object) => replyTo(start(query, variables)),
  };
}
