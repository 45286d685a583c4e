import type { IncomingMessage } from 'node:http';
import type { Logger } from '../ports/logger.ts';
import type { Desk } from '../services/desk.ts';
import { createAppHandler } from './app-files.ts';
import { AUTH_PREFIX, serveAuth } from './auth-handler.ts';
import { createGraphqlHandler, GRAPHQL_PATH } from './graphql-handler.ts';
import { refuseUpgrade, sendText, type Routes } from './listener.ts';
import { MCP_PATH, openMcpHandler } from './mcp-handler.ts';
import { isUpload, MAX_UPLOAD_BYTES, serveUpload } from './uploads.ts';
import { createSocketServer } from './websocket.ts';

const pathOf = (request: IncomingMessage) => request.url?.split('?')[0];

export async function createRoutes(
  desk: Desk,
  logger: Logger,
): Promise<Routes & { close(): Promise<void> }> {
  const yoga = createGraphqlHandler(desk, logger);
  const uploads = createGraphqlHandler(desk, logger, MAX_UPLOAD_BYTES);
  const socketServer = createSocketServer(yoga, desk);
  const mcp = await openMcpHandler(desk, logger);
  const app = createAppHandler();

  return {
    request(request, response) {
      const path = pathOf(request);
      if (path === GRAPHQL_PATH && isUpload(request)) serveUpload(uploads, request, response);
      else if (path === GRAPHQL_PATH) void yoga(request, response);
      else if (path === MCP_PATH) mcp.request(request, response);
      else if (path?.startsWith(AUTH_PREFIX)) void serveAuth(desk, request, response);
      else if (path === '/healthz') sendText(response, 200, 'ok');
      else if (request.method === 'GET' || request.method === 'HEAD') app(request, response);
      else sendText(response, 404, `Nothing is served here. The API is at ${GRAPHQL_PATH}.`);
    },
    upgrade(request, socket, head) {
      const { sockets } = socketServer;
      if (pathOf(request) !== GRAPHQL_PATH) refuseUpgrade(socket, '404 Not Found');
      else
        sockets.handleUpgrade(request, socket, head, (client) =>
          sockets.emit('connection', client, request),
        );
    },
    async close() {
      await Promise.all([socketServer.close(), mcp.close()]);
    },
  };
}
