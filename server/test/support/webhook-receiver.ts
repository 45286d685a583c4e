import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { z } from 'zod';
import { listenOnLoopback } from './loopback-port.ts';

interface Received {
  path: string;
  headers: Record<string, string>;
  body: string;
}

/** A loopback endpoint. It answers 200 on every path that has no answer of its own. */
export async function startReceiver() {
  const received: Received[] = [];
  const answers = new Map<string, (response: ServerResponse) => unknown>();
  const server = createServer((request, response) => {
    void text(request).then(
      (body) => {
        const path = request.url ?? '';
        received.push({
          path,
          body,
          headers: z.record(z.string(), z.string()).parse(request.headers),
        });
        (answers.get(path) ?? (() => response.end('ok')))(response);
      },
      () => response.destroy(),
    );
  });
  const port = await listenOnLoopback(server);
  return {
    port,
    url: `http://127.0.0.1:${port}`,
    answers,
    at: (path: string) => received.filter((request) => request.path === path),
    async close() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
}

export const answering =
  (status: number, headers = {}) =>
  (response: ServerResponse) =>
    response.writeHead(status, headers).end();
