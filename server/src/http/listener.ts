import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { IdentityError } from '../domain/accounts/identity-error.ts';
import { SetupError } from '../domain/failures/setup-error.ts';
import { localUrlOf } from '../domain/network/local-url.ts';
import type { Logger } from '../ports/logger.ts';
import { NO_SIGN_IN, refusalOf } from './callers/request-guard.ts';
import { recordOf, REQUEST_ID_HEADER, type RequestRecord } from './monitoring/request-record.ts';
import { DATA_POLICY, securityHeaders } from './security-headers.ts';

/** Node's own 5 s can pass in one busy moment, and reset a connection that a client has just reused. */
const KEEP_ALIVE_MS = 75_000;
/** The status that nginx logs for a client that left before any reply. */
const CLIENT_LEFT = 499;

export interface Routes {
  request(request: IncomingMessage, response: ServerResponse): void;
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
  /** Hears of every request, also one that the guard turned away. */
  ended: (record: RequestRecord, status: number) => void;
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

export const pathOf = ({ url = '' }: IncomingMessage) => url.split('?', 1)[0] ?? '';

/** In plain text. A stranger is told why, and any other failure is logged and hidden. */
export function failRequest(response: ServerResponse, err: unknown, logger: Logger): void {
  const { id: requestId, codes } = recordOf(response.req);
  if (err instanceof IdentityError) {
    codes.add(err.code);
    if (err.status === 401) response.setHeader('WWW-Authenticate', 'Bearer');
    return sendText(response, err.status, err.message);
  }
  codes.add('INTERNAL_SERVER_ERROR');
  logger.error({ err, requestId }, 'A request failed');
  if (response.headersSent) response.destroy();
  else sendText(response, 500, `Unexpected error. Request id: ${requestId}`);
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
export async function openListener(
  host: string,
  port: number,
  signIn = NO_SIGN_IN,
): Promise<Listener> {
  let routes: Routes | undefined;
  const secure = securityHeaders(DATA_POLICY, signIn.publicUrl?.protocol === 'https:');
  const server = createServer((request, response) => {
    const record = recordOf(request);
    secure(response.setHeader(REQUEST_ID_HEADER, record.id));
    response.on('close', () =>
      routes?.ended(record, response.headersSent ? response.statusCode : CLIENT_LEFT),
    );
    const refusal = refusalOf(request, signIn);
    if (refusal !== null) sendText(response, 403, refusal);
    else if (routes) routes.request(request, response);
    else sendText(response.setHeader('Refresh', '1'), 503, 'Candor is starting.');
  });
  server.keepAliveTimeout = KEEP_ALIVE_MS;
  server.on('upgrade', (request: IncomingMessage, socket: Duplex, head: Buffer) => {
    if (refusalOf(request, signIn) !== null) refuseUpgrade(socket, '403 Forbidden');
    else if (routes) routes.upgrade(request, socket, head);
    else refuseUpgrade(socket, '503 Service Unavailable');
  });
  const boundPort = await bind(server, host, port);

  return {
    url: localUrlOf(host, boundPort),
    serve: (ready) => void (routes = ready),
    async close() {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}
