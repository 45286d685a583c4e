import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Desk } from '../../services/desk.ts';
import type { Allowances } from '../callers/allowances.ts';
import { MAX_REQUEST_BYTES, refuseBody, shieldBody, tooLarge } from '../body-limit.ts';
import { serveGraphiql, wantsGraphiql } from './graphiql-page.ts';
import { createGraphqlHandler } from './graphql-handler.ts';
import { failRequest } from '../listener.ts';
import type { Monitor } from '../monitoring/monitor.ts';
import { recordOf } from '../monitoring/request-record.ts';
import { isUpload, MAX_UPLOAD_BYTES, serveUpload } from './uploads.ts';
import { createSocketServer } from './websocket.ts';

/** All that is at `/graphql`. */
export function createGraphqlRoutes(desk: Desk, monitor: Monitor, allowances: Allowances) {
  const handlerFor = (limit: number | null) =>
    createGraphqlHandler(desk, monitor, allowances, limit);
  // Node reads no more than a body's stated length, so only one that states none is counted, which is slow.
  const [stated, chunked] = [handlerFor(null), handlerFor(MAX_REQUEST_BYTES)];
  const uploads = handlerFor(MAX_UPLOAD_BYTES);

  return {
    ...createSocketServer(stated, desk, monitor, allowances),
    request(request: IncomingMessage, response: ServerResponse): void {
      const { headers } = request;
      if (wantsGraphiql(request)) {
        serveGraphiql(request, response).catch((error: unknown) =>
          failRequest(response, error, desk.logger),
        );
        return;
      }
      recordOf(request).route = 'graphql';
      const unstated = headers['transfer-encoding'] !== undefined;
      if (unstated) shieldBody(request, response);
      if (isUpload(request)) serveUpload(uploads, request, response);
      else if (unstated) void chunked(request, response);
      else if (Number(headers['content-length']) > MAX_REQUEST_BYTES)
        refuseBody(response, tooLarge());
      else void stated(request, response);
    },
  };
}
