import type { IncomingMessage, ServerResponse } from 'node:http';
import { Readable } from 'node:stream';
import { GraphQLError } from 'graphql';
import { isAsyncIterable, type Plugin } from 'graphql-yoga';
import { WebSocket } from 'ws';
import { recordOf } from './monitoring/request-record.ts';

export const MAX_REQUEST_BYTES = 1024 * 1024;

/** Yoga's own code for it. */
const CODE = 'REQUEST_ENTITY_TOO_LARGE';
const WS_CODE = 'WS_ERR_UNSUPPORTED_MESSAGE_LENGTH';
const MESSAGE_TOO_BIG = 1009;

export function tooLarge(limit = MAX_REQUEST_BYTES): GraphQLError {
  const message = `A request can have ${limit.toLocaleString('en-US')} bytes at most.`;
  return new GraphQLError(message, { extensions: { code: CODE, limit } });
}

/** For a body that says that it is too large, before it is read. */
export function refuseBody(response: ServerResponse, error: GraphQLError): void {
  recordOf(response.req).codes.add(String(error.extensions.code));
  response
    .writeHead(413, { 'Content-Type': 'application/json; charset=utf-8' })
    .end(JSON.stringify({ errors: [error] }));
}

/** Yoga destroys a body that grows too large, which would take the socket and the refusal with it. */
export function shieldBody(request: IncomingMessage, response: ServerResponse): void {
  const body = Readable.from(request.iterator({ destroyOnReturn: false }), { objectMode: false });
  body.on('error', () => {});
  // What is left is read and dropped, so that a client that writes before it reads gets the reply.
  body.once('close', () => request.resume());
  response.once('close', () => body.destroy());
  Object.assign(request, { body });
}

/** Yoga's refusal of a body that grew too large does not give the limit. */
export function useStatedLimit(limit: number): Plugin {
  return {
    onResultProcess(payload) {
      const { result } = payload;
      if (Array.isArray(result) || isAsyncIterable(result)) return;
      if (result.errors?.[0]?.extensions.code !== CODE) return;
      payload.setResult({ errors: [tooLarge(limit)], extensions: { http: { status: 413 } } });
    },
  };
}

/** Nor does that of `ws`, which closes the socket. */
export class StatedLimitSocket extends WebSocket {
  /** graphql-ws would print the refusal with its stack, outside the log. */
  override emit(event: string | symbol, ...args: unknown[]): boolean {
    const [error] = args;
    const refused = error instanceof RangeError && 'code' in error && error.code === WS_CODE;
    return refused || super.emit(event, ...args);
  }

  override close(code?: number, reason?: string | Buffer): void {
    const refused = code === MESSAGE_TOO_BIG && reason === undefined;
    super.close(code, refused ? `${CODE}: ${tooLarge().message}` : reason);
  }
}
