import { once } from 'node:events';
import { request, type IncomingMessage } from 'node:http';
import { createInterface } from 'node:readline';
import { WebSocket } from 'ws';
import { z } from 'zod';
import type { Transport } from './api.ts';

const errorsSchema = z.array(z.object({ extensions: z.object({ code: z.string() }) }));
const resultSchema = z.object({ data: z.unknown().optional(), errors: errorsSchema.optional() });
const messageSchema = z.object({ type: z.string(), payload: z.unknown().optional() });

/** A subscriber whose socket really stops being read, so that the system's buffers fill. */
export async function pausableSubscriber(
  server: { url: string },
  transport: Transport,
  operation: { query: string; variables?: object },
) {
  const url = `${server.url}/graphql`;
  const heard = { data: [] as unknown[], codes: [] as string[] };
  function hear(result: unknown): void {
    const { data, errors = [] } = resultSchema.parse(result);
    if (data) heard.data.push(data);
    heard.codes.push(...errors.map(({ extensions }) => extensions.code));
  }

  if (transport === 'SSE') {
    const headers = { 'Content-Type': 'application/json', Accept: 'text/event-stream' };
    const response = await new Promise<IncomingMessage>((resolve) => {
      request(url, { method: 'POST', headers }, resolve).end(JSON.stringify(operation));
    });
    const lines = createInterface(response).on('line', (line) => {
      if (line.startsWith('data: ')) hear(JSON.parse(line.slice('data: '.length)));
    });
    const ended = new Promise<string>((resolve) => lines.once('close', () => resolve('complete')));
    return {
      heard,
      ended,
      reader: response,
      close: () => void (lines.close(), response.destroy()),
    };
  }

  const socket = new WebSocket(url.replace('http', 'ws'), 'graphql-transport-ws');
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'connection_init' }));
  await once(socket, 'message');
  socket.on('message', (text: Buffer) => {
    const { type, payload } = messageSchema.parse(JSON.parse(text.toString()));
    if (payload) hear(type === 'error' ? { errors: payload } : payload);
  });
  socket.send(JSON.stringify({ id: '1', type: 'subscribe', payload: operation }));
  const ended = once(socket, 'close').then((codeAndReason) => codeAndReason.join(' '));
  return { heard, ended, reader: socket, close: () => socket.terminate() };
}
