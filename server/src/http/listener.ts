import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { isIPv6 } from 'node:net';
import type { Duplex } from 'node:stream';
import { SetupError } from '../domain/failures/setup-error.ts';
import { refusalOf } from './request-guard.ts';

/** Node's own 5 s can pass in one busy moment, and reset a connection that a client has just reused. */
const KEEP_ALIVE_MS = 75_000;

export interface Routes {
  request(request: IncomingMessage, response: ServerResponse): void;
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
}

export interface Listener {
  url: string;
  /** Until this is called, every request is answered with 503. */
  serve(routes: Routes): void;
  close(): Promise<void>;
}

export function sendText(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(`${text}\n`);
}

export function refuseUpgrade(socket: Duplex, status: string): void {
  socket.on('error', () => socket.destroy());
  socket.end(`HTTP/1.1 ${status}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`, () =>
    socket.destroy(),
  );
}

async function bind(server: Server, host: string, port: number): Promise<number> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const code = error instanceof Error && 'code' in error ? String(error.code) : 'unknown error';
    throw new SetupError(
      code === 'EADDRINUSE'
        ? `Port ${port} is in use. Stop the program that has it, or set PORT to another.`
        : `Cannot listen on ${host} port ${port} (${code}). Set HOST or PORT to another.`,
    );
  }
  const address = server.address();
  return typeof address === 'object' && address ? address.port : port;
}

/** Takes the port before anything slow starts, so that a busy one is reported at once. */
export async function openListener(host: string, port: number): Promise<Listener> {
  let routes: Routes | undefined;
  const server = createServer((request, response) => {
    const refusal = refusalOf(request.headers);
    response.setHeader('X-Content-Type-Options', 'nosniff');
    if (refusal !== null) sendText(response, 403, refusal);
    else if (routes) routes.request(request, response);
    else sendText(response.setHeader('Refresh', '1'), 503, 'Candor is starting.');
  });
  server.keepAliveTimeout = KEEP_ALIVE_MS;
  server.on('upgrade', (request: IncomingMessage, socket: Duplex, head: Buffer) => {
    if (refusalOf(request.headers) !== null) refuseUpgrade(socket, '403 Forbidden');
    else if (routes) routes.upgrade(request, socket, head);
    else refuseUpgrade(socket, '503 Service Unavailable');
  });
  const boundPort = await bind(server, host, port);

  return {
    url: `http://${isIPv6(host) ? `[${host}]` : host}:${boundPort}`,
    serve: (ready) => void (routes = ready),
    async close() {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}
