import { expect } from 'vitest';
import { z } from 'zod';
import { HORIZON } from '../../src/db/events/feed-era.ts';
import { Prisma } from '../../src/db/generated/prisma/client.ts';
import { apiOf } from './api.ts';
import type { TestServer } from './test-server.ts';

/**
 * A cursor after every event so far. On a Postgres server, another test file's open transaction
 * would hold the present one back, and the feed would begin with the end of the test before.
 */
export async function cursorAfterAll(server: TestServer): Promise<string> {
  const held = () => server.desk.prisma.$queryRaw`
    SELECT 1 FROM "Event" WHERE position >= ${Prisma.raw(HORIZON)}`;
  await expect.poll(held).toEqual([]);
  return z.string().parse(await apiOf(server).query('{ feedCursor }'));
}
