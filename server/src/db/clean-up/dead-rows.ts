import { Prisma, type PrismaClient } from '../generated/prisma/client.ts';

/** Few enough that the embedded database's one session is soon free again. */
export const BATCH_ROWS = 500;

/**
 * Deletes one batch of the rows that meet the condition, and says how many. A row that is being
 * written is passed over. `table` is SQL from the code, such as `"Scan"`, and never input.
 */
export function deleteBatch(
  prisma: PrismaClient,
  table: string,
  dead: Prisma.Sql,
): Promise<number> {
  const from = Prisma.raw(table);
  return prisma.$executeRaw`
    DELETE FROM ${from} WHERE (tableoid, ctid) IN (
      SELECT tableoid, ctid FROM ${from} WHERE ${dead} LIMIT ${BATCH_ROWS} FOR UPDATE SKIP LOCKED)`;
}
