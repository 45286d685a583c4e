import { DAY_MS } from '../../domain/time/instant.ts';
import type { PrismaClient } from '../generated/prisma/client.ts';

/** A vendor can change what stands behind a model's name, so no answer is reused for ever. */
const LIFETIME_MS = 7 * DAY_MS;

export interface ReplyCache {
  get(promptHash: string): Promise<string | undefined>;
  put(promptHash: string, output: string): Promise<void>;
}

const oldestValid = () => new Date(Date.now() - LIFETIME_MS);

export function createReplyCache(prisma: PrismaClient): ReplyCache {
  return {
    async get(promptHash) {
      const row = await prisma.cachedReply.findUnique({ where: { promptHash } });
      return row && row.createdAt > oldestValid() ? row.output : undefined;
    },
    async put(promptHash, output) {
      await prisma.$executeRaw`
        WITH expired AS (
          DELETE FROM "CachedReply" WHERE "promptHash" IN (
            SELECT "promptHash" FROM "CachedReply" WHERE "createdAt" <= ${oldestValid()} AND "promptHash" <> ${promptHash}
            LIMIT 10 FOR UPDATE SKIP LOCKED)
        )
        INSERT INTO "CachedReply" VALUES (${promptHash}, ${output}, now())
        ON CONFLICT ("promptHash") DO UPDATE SET output = EXCLUDED.output, "createdAt" = now()`;
    },
  };
}
