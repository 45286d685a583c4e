import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { AlpacaApi, textOf } from './alpaca-api.ts';
import { AlpacaExchange } from './alpaca-exchange.ts';
import { listenOnLoopback } from './loopback-port.ts';

export interface AlpacaServer {
  url: string;
  api: AlpacaApi;
  exchange: AlpacaExchange;
  /** The settings that point Candor at it. */
  readonly environment: Record<string, string>;
  close(): Promise<void>;
}

/** Alpaca paper trading on loopback. It lists the symbols that have a price, in its own spelling. */
export async function startAlpacaServer(prices: Record<string, string>): Promise<AlpacaServer> {
  const exchange = new AlpacaExchange(prices);
  const api = new AlpacaApi(exchange);

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const answer = api.answer({
      method: request.method ?? 'GET',
      url: new URL(request.url ?? '/', 'http://127.0.0.1'),
      headers: new Headers(Object.entries(request.headers).map(([name, to]) => [name, String(to)])),
      body: await text(request),
    });
    if (answer === 'hang') return;
    if (answer === 'drop') return void request.socket.destroy();
    if (answer === 'cut') {
      response.writeHead(200, { 'content-type': 'application/json', 'content-length': 1000 });
      return void response.write('{"id":', () => request.socket.destroy());
    }
    const type = typeof answer.body === 'string' ? 'text/html' : 'application/json';
    response.writeHead(answer.status, { 'content-type': type, ...answer.headers });
    response.end(textOf(answer));
  }

  const server = createServer((request, response) => {
    serve(request, response).catch((error: unknown) => {
      // A client that is killed while it sends is no fault of this server.
      if (request.complete) throw error;
    });
  });
  const port = await listenOnLoopback(server);
  const url = `http://127.0.0.1:${port}`;

  return {
    url,
    api,
    exchange,
    get environment() {
      const { keyId, secretKey } = api.keys;
      return { ALPACA_API_KEY: keyId, ALPACA_SECRET_KEY: secretKey, ALPACA_BASE_URL: url };
    },
    async close() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
}
