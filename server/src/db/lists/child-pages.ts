// The pages of many parents, such as each decision's chat, in one statement.
import type { PageRequest } from '../../ports/run-reader.ts';
import { Prisma, type PrismaClient } from '../generated/prisma/client.ts';
import { allOf, type Rows } from './conditions.ts';

const { sql, join } = Prisma;

export type Children = Pick<Rows, 'from' | 'where'>;

/** Each newest first. */
export async function readChildPages<Row>(
  prisma: PrismaClient,
  pages: readonly (Children & PageRequest)[],
): Promise<Row[][]> {
  const parts = pages.map(
    ({ from, where, after, limit }, place) => sql`(SELECT *, ${place}::int AS place FROM ${from}
      WHERE ${allOf(where, after && sql`id < ${after}`)} ORDER BY id DESC LIMIT ${limit})`,
  );
  const rows = await prisma.$queryRaw<(Row & { place: number })[]>`
    SELECT * FROM (${join(parts, ' UNION ALL ')}) pages ORDER BY id DESC`;
  const found = pages.map((): Row[] => []);
  for (const row of rows) found[row.place]?.push(row);
  return found;
}

export async function countChildren(
  prisma: PrismaClient,
  lists: readonly Children[],
): Promise<number[]> {
  const counts = lists.map(
    ({ from, where }) => sql`(SELECT count(*)::int FROM ${from} WHERE ${where})`,
  );
  const [row] = await prisma.$queryRaw<
    { counts: number[] }[]
  >`SELECT ARRAY[${join(counts)}] AS counts`;
  return row?.counts ?? [];
}
