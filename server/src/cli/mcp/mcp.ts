import { Console } from 'node:console';
import { finished } from 'node:stream/promises';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { SetupError } from '../../domain/failures/setup-error.ts';
import { createMcpServer, toolError, UNEXPECTED } from '../../mcp/server.ts';
import { EXIT } from '../exit-codes.ts';
import { McpBackend } from './mcp-backend.ts';
import { forward } from './mcp-forward.ts';
import { stopRequested } from '../signals.ts';
import { note } from '../terminal.ts';

/** Lists the tools at once, and reaches the database only when one is called. */
export async function serveMcp({ demoTrader }: { demoTrader?: boolean }): Promise<number> {
  // Standard output is the protocol's, and a library's `console.log` would corrupt it.
  Object.assign(console, new Console(process.stderr));
  const profile = demoTrader ? 'demo' : 'owner';
  const backend = new McpBackend();
  const connection = serveStdio(
    () =>
      createMcpServer(({ name }, input, context) =>
        backend
          .use((server) => forward({ ...server, profile }, { name, input }, context))
          .catch((error: unknown) => {
            if (!context.mcpReq.signal.aborted) note(String(error));
            return toolError(error instanceof SetupError ? error.message : UNEXPECTED);
          }),
      ),
    { onerror: (error) => note(error.message) },
  );
  await Promise.race([stopRequested(), finished(process.stdin).catch(() => {})]);
  await connection.close();
  await backend.close();
  return EXIT.done;
}
