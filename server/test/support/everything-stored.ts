import type { PrismaClient } from '../../src/db/generated/prisma/client.ts';

/** Every row of every table and every job, as text, but the leases that background work renews. */
export async function everythingStored(prisma: PrismaClient): Promise<string[]> {
  const tables = await prisma.$queryRaw<{ name: string }[]>`
    SELECT format('%I.%I', schemaname, tablename) AS name FROM pg_tables
    WHERE (schemaname = 'public' AND tablename <> 'Lease') OR (schemaname = 'pgboss' AND tablename = 'job')`;
  const rows = await Promise.all(
    tables.map(({ name }) =>
      prisma.$queryRawUnsafe<{ row: string }[]>(`SELECT t::text AS row FROM ${name} t`),
    ),
  );
  return rows
    .flat()
    .map(({ row }) => row)
    .toSorted();
}
