import type { Group } from '../../domain/totals/group.ts';
import type { Listing } from '../../ports/run-reader.ts';
import { Prisma, type PrismaClient } from '../generated/prisma/client.ts';
import type { Rows } from './conditions.ts';
import { countRows, readPlaces, type Direction, type Keyset } from './keyset.ts';

const { sql, join } = Prisma;

/** What one kind of row can be grouped by, and what is worked out for each group. */
export interface Totals<Key extends string, Measure extends string> {
  keys: Record<Key, Prisma.Sql>;
  measures: Record<Measure, Prisma.Sql>;
}

export interface Grouping<Key extends string, Measure extends string> {
  by: readonly Key[];
  /** Null orders by the keys. */
  sort: Measure | null;
  direction: Direction;
}

/** A period is named by its first day, and a week starts on Monday. */
export function periodsOf(column: Prisma.Sql) {
  const start = (unit: string) => sql`date_trunc(${unit}::text, ${column}::timestamp)::date`;
  return { day: start('day'), week: start('week'), month: start('month'), year: start('year') };
}

export const countWhere = (condition: Prisma.Sql) => sql`count(*) FILTER (WHERE ${condition})`;

/** A sum of floats depends on the order of its rows, which would move a cursor. */
export const meanOf = (value: Prisma.Sql) => sql`avg((${value})::numeric)`;

const asObject = (entries: [string, Prisma.Sql][]) =>
  sql`json_build_object(${
    entries.length === 0
      ? Prisma.empty
      : join(entries.map(([name, value]) => sql`${name}::text, (${value})::text`))
  })`;

/** With no key there is one group, even of no rows. */
export function groupListing<Key extends string, Measure extends string>(
  prisma: PrismaClient,
  { name, from, where }: Rows,
  { keys, measures }: Totals<Key, Measure>,
  { by, sort, direction }: Grouping<Key, Measure>,
): Listing<Group & { cursor: string }> {
  const groups = sql`(
    SELECT ${asObject(by.map((key) => [key, keys[key]]))}::text COLLATE "C" AS id,
      (${sort === null ? sql`NULL` : measures[sort]})::numeric AS rank,
      ${asObject(Object.entries<Prisma.Sql>(measures))} AS measures
    FROM ${from} WHERE ${where} ${by.length === 0 ? Prisma.empty : sql`GROUP BY 1`}) g`;
  const keyset: Keyset = {
    rows: { name: `${name} by ${by.join()}`, from: groups, where: sql`TRUE` },
    id: sql`g.id`,
    ties: 'ASC',
    key: sort === null ? null : { value: sql`g.rank`, type: 'numeric', nullable: true },
    sort: sort ?? '',
    direction,
  };
  return {
    cursorOf: ({ cursor }) => cursor,
    count: () => countRows(prisma, keyset.rows),
    page: (request) =>
      readPlaces<Group>(prisma, keyset, request, sql`, g.id::json AS keys, g.measures`),
  };
}
