import type { Memory, MemoryFilter } from '../../domain/memories/memory.ts';
import type { PrismaClient } from '../generated/prisma/client.ts';
import { underLock } from '../locks.ts';
import { filterSql } from './filter-sql.ts';

/** In cosine distance. There is always a nearest memory, however little it has to do with a text. */
const FURTHEST = 0.75;

/** False on a server without pgvector, and for a role that may not create it. */
export async function enableVectors(prisma: PrismaClient): Promise<boolean> {
  await underLock(
    prisma,
    'pgvector',
    (transaction) => transaction.$executeRaw`CREATE EXTENSION IF NOT EXISTS vector`,
  ).catch(() => {});
  const [row] = await prisma.$queryRaw<{ usable: boolean }[]>`
    SELECT to_regtype('vector') IS NOT NULL AS usable`;
  return row?.usable === true;
}

export const lackingVector = (model: string) => ({
  OR: [{ embeddedBy: null }, { embeddedBy: { not: model } }],
});

/** Unless its advice was erased while the vector was being made. */
export async function saveVector(
  prisma: PrismaClient,
  { id, advice }: Memory,
  embeddedBy: string,
  embedding: number[],
): Promise<void> {
  await prisma.memory.updateMany({ where: { id, advice }, data: { embedding, embeddedBy } });
}

/** For a model that has changed its dimensions under the same name. Gives how many are now due. */
export function dropOtherSizes(
  prisma: PrismaClient,
  ownerId: string,
  model: string,
  dimensions: number,
): Promise<number> {
  return prisma.$executeRaw`
    UPDATE "Memory" SET "embeddedBy" = NULL
    WHERE "ownerId" = ${ownerId} AND "embeddedBy" = ${model} AND cardinality(embedding) <> ${dimensions}`;
}

/** Ids, the nearest first. The CASE keeps a vector of another size from the operator, which would fail. */
export async function searchByVector(
  prisma: PrismaClient,
  ownerId: string,
  { model, vector }: { model: string; vector: number[] },
  filter: MemoryFilter,
): Promise<string[]> {
  const rows = await prisma.$queryRaw<{ id: string }[]>`
    SELECT id FROM (
      SELECT id, CASE WHEN cardinality(embedding) = ${vector.length}
        THEN embedding::vector <=> (SELECT ${JSON.stringify(vector)}::text::vector) END AS distance
      FROM "Memory" WHERE ${filterSql(ownerId, filter)} AND "embeddedBy" = ${model} OFFSET 0
    ) AS measured
    WHERE distance < ${FURTHEST} ORDER BY distance, id DESC LIMIT ${filter.limit}`;
  return rows.map(({ id }) => id);
}
