import { Prisma } from '../generated/prisma/client.ts';

/** A query for the ids of a run, of the run that it retries, and so on back. A retry is always the younger, so it ends. */
export function lineageOf(runId: string): Prisma.Sql {
  return Prisma.sql`
    WITH RECURSIVE line AS (
      SELECT id, "retryOfId" FROM "Run" WHERE id = ${runId}
      UNION ALL SELECT earlier.id, earlier."retryOfId" FROM "Run" earlier JOIN line ON earlier.id = line."retryOfId"
    )
    SELECT id FROM line`;
}
