import { once } from 'node:events';
import type { Server } from 'node:net';
import { z } from 'zod';

/** Listens on a free port, and gives it. */
export async function listenOnLoopback(server: Server): Promise<number> {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return z.object({ port: z.number() }).parse(server.address()).port;
}
