import DataLoader from 'dataloader';
import { DAY_MS } from '../../domain/time/instant.ts';
import { writeInBatches } from '../batches.ts';
import type { PrismaClient } from '../generated/prisma/client.ts';

/** A vendor can change what stands behind a model's name, so no answer is reused for ever. */
export const REPLY_LIFETIME_MS = 7 * DAY_MS;

export interface ReplyCache {
  get(promptHash: string): Promise<string | undefined>;
  put(promptHash: string, output: string): Promise<void>;
}

const oldestValid = () => new Date(Date.now() - REPLY_LIFETIME_MS);

export function createReplyCache(prisma: PrismaClient): ReplyCache {
  // A stage's agents ask together, and each waits for the answer before its call can leave.
  const reads = new DataLoader<string, string | undefined>(
    async (hashes) => {
      const rows = await prisma.$queryRaw<{ promptHash: string; output: string }[]>`
        SELECT "promptHash", output FROM "CachedReply" WHERE "promptHash" = ANY(${hashes}::text[]) AND "createdAt" > ${oldestValid()}`;
      return hashes.map((hash) => rows.find((row) => row.promptHash === hash)?.output);
    },
    { cache: false },
  );
  const write = writeInBatches(async (replies: readonly (readonly [string, string])[]) => {
    const latest = new Map(replies);
    const [hashes, outputs] = [[...latest.keys()], [...latest.values()]];
    // In one order, so that two processes cannot wait for each other's rows.
    await prisma.$executeRaw`
      WITH expired AS (
        DELETE FROM "CachedReply" WHERE "promptHash" = ANY(ARRAY(
          SELECT "promptHash" FROM "CachedReply" WHERE "createdAt" <= ${oldestValid()} AND "promptHash" <> ALL(${hashes}::text[])
          LIMIT 10 FOR UPDATE SKIP LOCKED))
      )
      INSERT INTO "CachedReply" SELECT *, now() FROM unnest(${hashes}::text[], ${outputs}::text[]) ORDER BY 1
      ON CONFLICT ("promptHash") DO UPDATE SET output = EXCLUDED.output, "createdAt" = now()`;
  });
  return {
    get: (promptHash) => reads.load(promptHash),
    put: (promptHash, output) => write([promptHash, output]),
  };
}
