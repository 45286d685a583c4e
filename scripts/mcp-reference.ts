import { Client, InMemoryTransport } from '@modelcontextprotocol/client';
import { createMcpServer, IMPLEMENTATION, toolError } from '../server/src/mcp/server.ts';

/** The tools as a client is told of them. */
export async function toolListing(): Promise<string> {
  const [near, far] = InMemoryTransport.createLinkedPair();
  const client = new Client(IMPLEMENTATION);
  await createMcpServer(async () => toolError('Only the list is served.')).connect(far);
  await client.connect(near);
  const { tools } = await client.listTools();
  await client.close();
  return `${JSON.stringify({ tools }, null, 2)}\n`;
}
