import {
  Client,
  StreamableHTTPClientTransport,
  type RequestOptions,
  type Transport,
} from '@modelcontextprotocol/client';
import { z } from 'zod';

/** The two differ in their handshake, and in how a call is cancelled. */
export const ERAS = ['2025', '2026'] as const;
type Era = (typeof ERAS)[number];

type Input = Record<string, unknown>;

/** Every reply must name its source and time. */
const replySchema = z.looseObject({
  source: z.string().min(1),
  as_of: z.iso.datetime(),
  fetched_at: z.iso.datetime(),
});
const contentSchema = z.tuple([z.object({ text: z.string() })]);

/** The official client. Having listed the tools, it holds each reply against its output schema. */
export async function connectMcp(transport: Transport, era: Era = '2025') {
  const client = new Client(
    { name: 'test', version: '1' },
    era === '2026' ? { versionNegotiation: { mode: { pin: '2026-07-28' } } } : {},
  );
  await client.connect(transport);
  const { tools } = await client.listTools();

  async function send(name: string, input: Input, options?: RequestOptions) {
    const result = await client.callTool({ name, arguments: input }, options);
    return { ...result, text: contentSchema.parse(result.content)[0].text };
  }

  return {
    tools,
    close: () => client.close(),
    async call(name: string, input: Input = {}, options?: RequestOptions) {
      const { isError, structuredContent, text } = await send(name, input, options);
      if (isError) throw new Error(text);
      return replySchema.parse(structuredContent);
    },
    /** The message of the tool error, or null when there was none. */
    async refusal(name: string, input: Input) {
      const { isError, text } = await send(name, input);
      return isError ? text : null;
    },
  };
}

export function mcpOf(server: { url: string }, profile = 'owner', era?: Era, key?: string) {
  const requestInit = {
    headers: { 'Candor-Profile': profile, ...(key ? { Authorization: `Bearer ${key}` } : {}) },
  };
  const url = new URL('/mcp', server.url);
  return connectMcp(new StreamableHTTPClientTransport(url, { requestInit }), era);
}
