import type { PrismaClient } from '../generated/prisma/client.ts';

/**
 * For each of the owner's decisions, their latest on its symbol from before it in market time. Of
 * two as of the same instant, the one made first is the earlier.
 */
export function readPreviousIds(
  prisma: PrismaClient,
  ownerId: string,
  ids: readonly string[],
): Promise<{ id: string; previousId: string }[]> {
  return prisma.$queryRaw`
    SELECT later.id, earlier.id AS "previousId"
    FROM "Decision" later, LATERAL (
      SELECT id FROM "Decision"
      WHERE "ownerId" = later."ownerId" AND symbol = later.symbol AND ("asOf", id) < (later."asOf", later.id)
      ORDER BY "asOf" DESC, id DESC LIMIT 1
    ) earlier
    WHERE later."ownerId" = ${ownerId} AND later.id = ANY(${[...ids]}::text[])`;
}
