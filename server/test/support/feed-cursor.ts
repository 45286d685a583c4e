import { expect } from 'vitest';
import { z } from 'zod';
import { apiOf } from './api.ts';
import type { TestServer } from './test-server.ts';

/**
 * A cursor after every event so far. On a Postgres server, another test file's open transaction
 * would hold the present one back, and the feed would begin with the end of the test before.
 */
export async function cursorAfterAll(server: TestServer): Promise<string> {
  const held = () => server.desk.prisma.$queryRaw`
    SELECT 1 FROM "Event" WHERE position >= pg_snapshot_xmin(pg_current_snapshot())::text::bigint`;
  await expect.poll(held).toEqual([]);
  return z.string().parse(await apiOf(server).query('{ feedCursor }'));
}
