import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { toNodeHandler } from '@modelcontextprotocol/node';
import {
  createMcpHandler,
  type AuthInfo,
  type McpRequestContext,
} from '@modelcontextprotocol/server';
import { openCancellations } from '../mcp/cancellations.ts';
import { createMcpServer, reporterOf, resultOf, toolError } from '../mcp/server.ts';
import { waitAtMost } from '../ports/deadline.ts';
import type { Desk } from '../services/desk.ts';
import { AllowanceError, type Allowances } from './callers/allowances.ts';
import { MAX_REQUEST_BYTES } from './body-limit.ts';
import { identify } from './callers/identify.ts';
import { failRequest } from './listener.ts';
import { recordOf, type RequestRecord } from './monitoring/request-record.ts';

export const MCP_PATH = '/mcp';

const SESSION_HEADER = 'mcp-session-id';
/** How long replies get at shutdown, since a client that has stalled must not hold it up. */
const LAST_REPLIES_MS = 2000;

/** The first of the codes that JSON-RPC leaves to a server. */
const SERVER_ERROR = -32_000;

function refuseRate(response: ServerResponse, refusal: AllowanceError): void {
  const { message, retryAfterSeconds } = refusal;
  const { code, limit } = refusal.extensions;
  const error = { code: SERVER_ERROR, message, data: { code, limit, retryAfterSeconds } };
  recordOf(response.req).codes.add(String(code));
  response
    .writeHead(429, { 'Content-Type': 'application/json', 'Retry-After': retryAfterSeconds })
    .end(JSON.stringify({ jsonrpc: '2.0', id: null, error }));
}

/** Each request has a server of its own, and nothing is kept between two, so any process can answer. */
export async function openMcpHandler(desk: Desk, allowances: Allowances) {
  const { logger } = desk;
  const cancellations = await openCancellations(desk.notifications);
  const waits = new Set<AbortController>();
  const replies = new Set<Promise<void>>();
  /** The SDK carries an `AuthInfo` from a request to its server, and nothing else. */
  const records = new WeakMap<AuthInfo, RequestRecord>();
  let stopping = false;

  function serverFor({ era, requestInfo, authInfo }: McpRequestContext) {
    const record = authInfo && records.get(authInfo);
    const caller = record?.caller;
    if (!record || !caller) throw new Error('A request was let in with no caller');
    const { viewer } = caller;
    const sessionId = requestInfo?.headers.get(SESSION_HEADER) ?? randomUUID();
    const client = { viewerId: viewer.id, sessionId };

    const server = createMcpServer((tool, input, context) =>
      cancellations.during({ ...client, requestId: context.mcpReq.id }, async (withdrawn) => {
        const wait = new AbortController();
        const gone = context.mcpReq.signal;
        const call = {
          desk,
          viewer,
          caller,
          // Since 2026, hanging up is how a client cancels. Before, it only loses the reply.
          cancelled: era === 'modern' ? gone : withdrawn,
          abandoned: AbortSignal.any([gone, withdrawn, wait.signal]),
          report: reporterOf(context),
        };
        if (stopping) wait.abort();
        waits.add(wait);
        let refusal: string | undefined;
        const stopWatching = desk.accounts.watch(caller, (reason) => {
          refusal = reason;
          wait.abort();
        });
        record.operation = `tool ${tool.name}`;
        const result = await resultOf(tool, input, call, (err) => {
          record.codes.add('INTERNAL_SERVER_ERROR');
          logger.error({ err, requestId: record.id }, `The tool ${tool.name} failed`);
          return record.id;
        });
        stopWatching();
        waits.delete(wait);
        return refusal === undefined ? result : toolError(refusal);
      }),
    );
    server.server.setNotificationHandler('notifications/cancelled', async ({ params }) => {
      if (params.requestId !== undefined)
        await cancellations.cancel({ ...client, requestId: params.requestId });
    });
    return server;
  }

  const options = {
    maxRequestBodySize: MAX_REQUEST_BYTES,
    onerror: (err: Error) => logger.warn({ err }, 'An MCP request was refused'),
  };
  const handler = createMcpHandler(serverFor, options);
  const serve = toNodeHandler(handler, options);

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { headers } = request;
    const record = recordOf(request);
    record.route = 'mcp';
    const caller = await identify(desk.accounts, headers);
    allowances.admit(caller, record);
    const auth: AuthInfo = { token: '', clientId: caller.viewer.id, scopes: [] };
    records.set(auth, record);
    // An older client's first request. It sends the id back, which serves only to cancel its calls.
    if (!headers[SESSION_HEADER] && !headers['mcp-protocol-version'])
      response.setHeader(SESSION_HEADER, randomUUID());
    await serve(Object.assign(request, { auth }), response);
  }

  return {
    request(request: IncomingMessage, response: ServerResponse): void {
      const reply = answer(request, response)
        .catch((error: unknown) =>
          error instanceof AllowanceError
            ? refuseRate(response, error)
            : failRequest(response, error, logger),
        )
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
