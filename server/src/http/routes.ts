import type { Desk } from '../services/desk.ts';
import { Allowances } from './callers/allowances.ts';
import { createAppHandler } from './app-files.ts';
import { AUTH_PREFIX, serveAuth } from './auth/auth-handler.ts';
import { createExportHandler, EXPORT_PATH } from './export-handler.ts';
import { GRAPHQL_PATH } from './graphql/graphql-handler.ts';
import { createGraphqlRoutes } from './graphql/graphql-routes.ts';
import { pathOf, refuseUpgrade, sendText, type Routes } from './listener.ts';
import { MCP_PATH, openMcpHandler } from './mcp-handler.ts';
import type { Monitor } from './monitoring/monitor.ts';
import { createMonitoringRoutes } from './monitoring/monitoring-routes.ts';

export async function createRoutes(
  desk: Desk,
  monitor: Monitor,
): Promise<Routes & { drain: () => void; close(): Promise<void> }> {
  const allowances = new Allowances(desk.settings);
  const graphql = createGraphqlRoutes(desk, monitor, allowances);
  const mcp = await openMcpHandler(desk, allowances);
  const monitoring = createMonitoringRoutes(desk, monitor);
  const exportData = createExportHandler(desk);
  const app = createAppHandler();

  return {
    request(request, response) {
      const path = pathOf(request);
      if (path === GRAPHQL_PATH) graphql.request(request, response);
      else if (path === MCP_PATH) mcp.request(request, response);
      else if (path === EXPORT_PATH) exportData(request, response);
      else if (path.startsWith(AUTH_PREFIX)) void serveAuth(desk, request, response);
      else if (monitoring.serves(path)) monitoring.request(request, response);
      else if (request.method === 'GET' || request.method === 'HEAD') app(request, response);
      else sendText(response, 404, `Nothing is served here. The API is at ${GRAPHQL_PATH}.`);
    },
    upgrade(request, socket, head) {
      const { sockets } = graphql;
      if (pathOf(request) !== GRAPHQL_PATH) refuseUpgrade(socket, '404 Not Found');
      else
        sockets.handleUpgrade(request, socket, head, (client) =>
          sockets.emit('connection', client, request),
        );
    },
    ended: monitoring.ended,
    drain: monitoring.drain,
    async close() {
      await Promise.all([graphql.close(), mcp.close()]);
    },
  };
}
