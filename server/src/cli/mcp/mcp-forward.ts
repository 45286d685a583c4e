import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import type { CallToolResult, ServerContext } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { MINUTE_MS, SECOND_MS } from '../../domain/time/instant.ts';
import { PROFILE_HEADER } from '../../http/callers/credentials.ts';
import { MAX_WAIT_SECONDS } from '../../mcp/runs/run-tools.ts';
import { IMPLEMENTATION, reporterOf, toolError } from '../../mcp/server.ts';
import { authorizationOf, type ReachedServer } from '../connection/reach-server.ts';

/** The first in which hanging up cancels a call, so that even a killed command leaves none behind. */
const PROTOCOL = '2026-07-28';
const TIMEOUT_MS = MAX_WAIT_SECONDS * SECOND_MS + MINUTE_MS;
const REFUSED = new Set([401, 403]);

const argumentsSchema = z.record(z.string(), z.unknown());

/** Passes one call to a server's `/mcp`, with its progress and its cancelling. */
export async function forward(
  { url, token, profile }: ReachedServer & { profile: string },
  { name, input }: { name: string; input: unknown },
  context: ServerContext,
): Promise<CallToolResult> {
  const client = new Client(IMPLEMENTATION, { versionNegotiation: { mode: { pin: PROTOCOL } } });
  const requestInit = { headers: { [PROFILE_HEADER]: profile, ...authorizationOf({ token }) } };
  // The SDK reports a refusal's status, and drops its reason.
  let refusal: string | undefined;
  async function send(address: string | URL, init?: RequestInit): Promise<Response> {
    const response = await fetch(address, init);
    if (REFUSED.has(response.status)) refusal = await response.clone().text();
    return response;
  }
  try {
    const options = { requestInit, fetch: send };
    await client.connect(new StreamableHTTPClientTransport(new URL('/mcp', url), options));
    const { content, structuredContent, isError } = await client.callTool(
      { name, arguments: argumentsSchema.parse(input) },
      { signal: context.mcpReq.signal, onprogress: reporterOf(context), timeout: TIMEOUT_MS },
    );
    return { content, structuredContent, isError };
  } catch (error) {
    if (refusal !== undefined)
      return toolError(
        `The Candor server at ${url} refused: ${refusal.trim()} See CANDOR_API_KEY.`,
      );
    const cause = error instanceof Error ? error.message : String(error);
    return toolError(
      `The Candor server at ${url} gave no answer (${cause}). A run that had started goes on when it is back.`,
    );
  } finally {
    await client.close();
  }
}
