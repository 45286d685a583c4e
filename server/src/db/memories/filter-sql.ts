import type { MemoryFilter } from '../../domain/memories/memory.ts';
import { Prisma } from '../generated/prisma/client.ts';

/** A condition on the table "Memory". */
export function filterSql(ownerId: string, { kind, since, until }: MemoryFilter): Prisma.Sql {
  const conditions = [
    Prisma.sql`"ownerId" = ${ownerId}`,
    ...(kind ? [Prisma.sql`kind::text = ${kind}`] : []),
    ...(since === undefined ? [] : [Prisma.sql`at >= ${new Date(since)}`]),
    ...(until === undefined ? [] : [Prisma.sql`at <= ${new Date(until)}`]),
  ];
  return Prisma.join(conditions, ' AND ');
}
