import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import { text } from 'node:stream/consumers';
import { listenOnLoopback } from './loopback-port.ts';

export interface VendorRequest {
  method: string;
  url: URL;
  headers: IncomingHttpHeaders;
  /** The JSON that was sent, if any. */
  body: unknown;
}

/** The status is 200 unless given. A body that is not text is sent as JSON. */
export interface VendorReply {
  status?: number;
  headers?: Record<string, string>;
  body: string | object;
}

/** A reply, a bare status, no answer, or a cut line. */
export type VendorAnswer = VendorReply | number | 'hang' | 'drop';

export type VendorRoute = (request: VendorRequest) => VendorAnswer;

export interface VendorServer {
  /** For the vendor's `_BASE_URL` setting. */
  url: string;
  /** Those so far, to one path or to all. */
  requests(path?: string): VendorRequest[];
  /** Until `restore`, the path answers this way. */
  override(path: string, answer: VendorAnswer | VendorRoute): void;
  overrideAll(answer: VendorAnswer | VendorRoute): void;
  restore(): void;
  close(): Promise<void>;
}

const ALL = '*';

/** A vendor on loopback, with a route for each path. `refusal` comes first, to check the key. */
export async function startVendorServer(
  routes: Record<string, VendorRoute>,
  refusal: (request: VendorRequest) => VendorAnswer | null = () => null,
): Promise<VendorServer> {
  const asked: VendorRequest[] = [];
  const overrides = new Map<string, VendorAnswer | VendorRoute>();

  function answer(request: VendorRequest): VendorAnswer {
    const path = request.url.pathname;
    const chosen = overrides.get(path) ?? overrides.get(ALL) ?? refusal(request) ?? routes[path];
    return typeof chosen === 'function' ? chosen(request) : (chosen ?? 404);
  }

  const server = createServer((incoming, response) => {
    void text(incoming).then(
      (sent) => {
        const body: unknown = sent === '' ? undefined : JSON.parse(sent);
        const url = new URL(incoming.url ?? '/', 'http://127.0.0.1');
        const request = { method: incoming.method ?? 'GET', url, headers: incoming.headers, body };
        asked.push(request);
        const chosen = answer(request);
        if (chosen === 'hang') return;
        if (chosen === 'drop') return void incoming.socket.destroy();
        const reply: VendorReply =
          typeof chosen === 'number' ? { status: chosen, body: '<html>Sorry</html>' } : chosen;
        response
          .writeHead(reply.status ?? 200, reply.headers)
          .end(typeof reply.body === 'string' ? reply.body : JSON.stringify(reply.body));
      },
      () => response.destroy(),
    );
  });
  const port = await listenOnLoopback(server);

  return {
    url: `http://127.0.0.1:${port}`,
    requests: (path) => asked.filter(({ url }) => path === undefined || url.pathname === path),
    override: (path, chosen) => void overrides.set(path, chosen),
    overrideAll: (chosen) => void overrides.set(ALL, chosen),
    restore: () => overrides.clear(),
    async close() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
}
