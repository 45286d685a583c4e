import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, type McpRequestContext } from '@modelcontextprotocol/server';
import { openCancellations } from '../mcp/cancellations.ts';
import { createMcpServer, reporterOf, resultOf } from '../mcp/server.ts';
import type { Logger } from '../ports/logger.ts';
import { waitAtMost } from '../services/deadline.ts';
import type { Desk } from '../services/desk.ts';
import type { Profiles } from '../services/users/profiles.ts';
import { MAX_REQUEST_BYTES } from './graphql-handler.ts';
import { sendText } from './listener.ts';
import { PROFILE_HEADER, profileNamed, UNKNOWN_PROFILE } from './viewer.ts';

export const MCP_PATH = '/mcp';

const SESSION_HEADER = 'mcp-session-id';
/** How long replies get at shutdown, since a client that has stalled must not hold it up. */
const LAST_REPLIES_MS = 2000;

/** Each request has a server of its own, and nothing is kept between two, so any process can answer. */
export async function openMcpHandler(desk: Desk, profiles: Profiles, logger: Logger) {
  const cancellations = await openCancellations(desk.notifications);
  const waits = new Set<AbortController>();
  const replies = new Set<Promise<void>>();
  let stopping = false;

  function serverFor({ era, requestInfo }: McpRequestContext) {
    const viewer = profileNamed(profiles, requestInfo?.headers.get(PROFILE_HEADER));
    if (!viewer) throw new Error('A request with an unknown profile was let in');
    const sessionId = requestInfo?.headers.get(SESSION_HEADER) ?? randomUUID();
    const caller = { viewerId: viewer.id, sessionId };

    const server = createMcpServer((tool, input, context) =>
      cancellations.during({ ...caller, requestId: context.mcpReq.id }, async (withdrawn) => {
        const wait = new AbortController();
        const gone = context.mcpReq.signal;
        const call = {
          desk,
          viewer,
          // Since 2026, hanging up is how a client cancels. Before, it only loses the reply.
          cancelled: era === 'modern' ? gone : withdrawn,
          abandoned: AbortSignal.any([gone, withdrawn, wait.signal]),
          report: reporterOf(context),
        };
        if (stopping) wait.abort();
        waits.add(wait);
        return resultOf(tool, input, call, logger).finally(() => waits.delete(wait));
      }),
    );
    server.server.setNotificationHandler('notifications/cancelled', async ({ params }) => {
      if (params.requestId !== undefined)
        await cancellations.cancel({ ...caller, requestId: params.requestId });
    });
    return server;
  }

  const options = {
    maxRequestBodySize: MAX_REQUEST_BYTES,
    onerror: (err: Error) => logger.warn({ err }, 'An MCP request was refused'),
  };
  const handler = createMcpHandler(serverFor, options);
  const serve = toNodeHandler(handler, options);

  return {
    request(request: IncomingMessage, response: ServerResponse): void {
      const { headers } = request;
      if (!profileNamed(profiles, headers[PROFILE_HEADER]))
        return sendText(response, 400, UNKNOWN_PROFILE);
      // An older client's first request. It sends the id back, which serves only to cancel its calls.
      if (!headers[SESSION_HEADER] && !headers['mcp-protocol-version'])
        response.setHeader(SESSION_HEADER, randomUUID());
      const reply = serve(request, response)
        .catch((err: unknown) => logger.error({ err }, 'An MCP request failed'))
        .finally(() => replies.delete(reply));
      replies.add(reply);
    },
    /** A call that waits for a run is answered with the run as it stands, which is not cancelled. */
    async close(): Promise<void> {
      stopping = true;
      for (const wait of waits) wait.abort();
      await waitAtMost(LAST_REPLIES_MS, Promise.all(replies));
      await handler.close();
    },
  };
}
