import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { z } from 'zod';

const SUBSCRIBERS = 1000;
/** Well within the listen backlog. */
const CONNECT_AT_ONCE = 50;
/** An event that has not come by then counts as lost. */
const PATIENCE_MS = 30_000;

const eventSchema = z.looseObject({ at: z.string().transform(Date.parse) });
const nextSchema = z.object({
  type: z.literal('next'),
  payload: z.strictObject({ data: z.record(z.string(), eventSchema) }),
});

export interface Receipt {
  event: z.infer<typeof eventSchema>;
  /** From the event's storing. The server has the same clock. */
  delayMs: number;
}

/** It speaks graphql-ws itself and parses nothing until later, to leave the cores to the server. */
async function connect(url: string, key: string | undefined, payload: object) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws');
  const ask = (message: object) => (socket.send(JSON.stringify(message)), once(socket, 'message'));
  await once(socket, 'open');
  await ask({ type: 'connection_init', payload: { authorization: `Bearer ${key}` } });
  socket.send(JSON.stringify({ id: 'events', type: 'subscribe', payload }));
  const answer: unknown = await ask({
    id: 'ready',
    type: 'subscribe',
    payload: { query: '{ __typename }' },
  });
  if (!String(answer).includes('"Query"')) throw new Error(`Cannot subscribe: ${String(answer)}`);
  const heard: { message: Buffer; at: number }[] = [];
  socket.on('message', (message: Buffer) => {
    if (message.includes('{"id":"events","type":"next"')) heard.push({ message, at: Date.now() });
  });
  return { socket, heard };
}

/** A connection for each subscriber, who take the keys in turn. */
export async function gatherCrowd(url: string, keys: string[], query: string, variables: object) {
  const members: Awaited<ReturnType<typeof connect>>[] = [];
  while (members.length < SUBSCRIBERS) {
    const joining = Array.from({ length: CONNECT_AT_ONCE }, (_, index) =>
      connect(url, keys[(members.length + index) % keys.length], { query, variables }),
    );
    members.push(...(await Promise.all(joining)));
  }
  return {
    /** Waits until each has that many events, hangs up, and gives what each got. */
    async disperse(eventCount: number): Promise<Receipt[][]> {
      const deadline = Date.now() + PATIENCE_MS;
      while (members.some(({ heard }) => heard.length < eventCount) && Date.now() < deadline)
        await sleep(100);
      for (const { socket } of members) socket.terminate();
      return members.map(({ heard }) =>
        heard.flatMap(({ message, at }) =>
          Object.values(nextSchema.parse(JSON.parse(message.toString())).payload.data).map(
            (event) => ({ event, delayMs: at - event.at }),
          ),
        ),
      );
    },
  };
}
