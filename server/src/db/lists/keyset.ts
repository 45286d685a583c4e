import { createHash } from 'node:crypto';
import { InvalidInputError } from '../../domain/failures/refusals.ts';
import type { Listing, PageRequest } from '../../ports/run-reader.ts';
import { Prisma, type PrismaClient } from '../generated/prisma/client.ts';
import type { Rows } from './conditions.ts';

const { sql, raw } = Prisma;

export type Direction = 'ASC' | 'DESC';

export interface Order<Sort extends string> {
  sort: Sort;
  direction: Direction;
}

export interface SortKey {
  value: Prisma.Sql;
  type: 'text' | 'float8' | 'numeric' | 'date' | 'timestamptz';
  /** Rows without it come last, in both directions. */
  nullable?: boolean;
}

export interface Keyset extends Order<string> {
  rows: Rows;
  /** Unique, and the order among equals. */
  id: Prisma.Sql;
  ties: Direction;
  /** Null orders by `id` alone. */
  key: SortKey | null;
}

interface Place {
  id: string;
  key: string | null;
}

/** Byte by byte, so that the order is the same in every database. */
export const byText = (value: Prisma.Sql): SortKey => ({
  value: sql`${value} COLLATE "C"`,
  type: 'text',
});

const isNewestFirst = ({ key, direction, ties }: Keyset) =>
  key === null && direction === 'DESC' && ties === 'DESC';

/**
 * It holds the place itself, so it outlives its row. Its digest ties it to one list and order, and
 * keeps a damaged one from reaching a cast in SQL.
 */
function cursorAt(keyset: Keyset, { id, key }: Place): string {
  if (isNewestFirst(keyset)) return id;
  const place = Buffer.from(key === null ? id : `${id}\n${key}`).toString('base64url');
  const { rows, sort, direction } = keyset;
  const digest = createHash('sha256').update(`${rows.name} ${sort} ${direction} ${place}`);
  return `${place}.${digest.digest('base64url').slice(0, 12)}`;
}

function placeOf(keyset: Keyset, cursor: string): Place {
  if (isNewestFirst(keyset)) {
    if (/^[\da-f-]{36}$/.test(cursor)) return { id: cursor, key: null };
  } else {
    const [encoded = ''] = cursor.split('.');
    const [id = '', ...key] = Buffer.from(encoded, 'base64url').toString().split('\n');
    const place = { id, key: key.length === 0 ? null : key.join('\n') };
    if (cursorAt(keyset, place) === cursor) return place;
  }
  throw new InvalidInputError(
    '`after` must be the `endCursor` of a page in the same order. Leave it out to start again.',
  );
}

const past = (direction: Direction) => raw(direction === 'ASC' ? '>' : '<');

function beyond({ id, ties, key, direction }: Keyset, place: Place): Prisma.Sql {
  if (key === null) return sql`${id} ${past(direction)} ${place.id}`;
  const laterTie = sql`${id} ${past(ties)} ${place.id}`;
  if (place.key === null) return sql`${key.value} IS NULL AND ${laterTie}`;
  const at = sql`${place.key}::text::${raw(key.type)}`;
  // The first half is what an index can use.
  const known = sql`${key.value} ${past(direction)}= ${at} AND (${key.value} <> ${at} OR ${laterTie})`;
  return key.nullable ? sql`(${known}) OR ${key.value} IS NULL` : known;
}

/** One page's ids and cursors, with any more `columns`. */
export async function readPlaces<Row>(
  prisma: PrismaClient,
  keyset: Keyset,
  { after, limit }: PageRequest,
  columns = Prisma.empty,
): Promise<(Row & Place & { cursor: string })[]> {
  const { rows, id, key, ties, direction } = keyset;
  const order = key
    ? sql`${key.value} ${raw(direction)} ${raw(key.nullable ? 'NULLS LAST' : '')}, ${id} ${raw(ties)}`
    : sql`${id} ${raw(direction)}`;
  const found = await prisma.$queryRaw<(Row & Place)[]>`
    SELECT ${id} AS id, (${key?.value ?? sql`NULL`})::text AS key ${columns} FROM ${rows.from}
    WHERE ${rows.where} AND (${after === null ? sql`TRUE` : beyond(keyset, placeOf(keyset, after))})
    ORDER BY ${order} LIMIT ${limit}`;
  return found.map((row) => ({ ...row, cursor: cursorAt(keyset, row) }));
}

export async function countRows(prisma: PrismaClient, { from, where }: Rows): Promise<number> {
  const [row] = await prisma.$queryRaw<{ count: number }[]>`
    SELECT count(*)::int AS count FROM ${from} WHERE ${where}`;
  return row?.count ?? 0;
}

const MAX_PAGE_READS = 3;

/** Filtered, sorted and paged by the database. Among equals, the newest comes first. */
export function sortedListing<Item extends { id: string }>(
  prisma: PrismaClient,
  keyset: Omit<Keyset, 'ties'>,
  read: (ids: string[]) => Promise<Item[]>,
): Listing<Item & { cursor: string }> {
  return {
    cursorOf: ({ cursor }) => cursor,
    count: () => countRows(prisma, keyset.rows),
    async page(request) {
      for (let reads = 1; ; reads += 1) {
        const places = await readPlaces(prisma, { ...keyset, ties: 'DESC' }, request);
        const found = places.length === 0 ? [] : await read(places.map(({ id }) => id));
        // A row deleted between the two reads would make a short page pass for the last one.
        if (found.length < places.length && reads < MAX_PAGE_READS) continue;
        const items = new Map(found.map((item) => [item.id, item]));
        return places.flatMap(({ id, cursor }) => {
          const item = items.get(id);
          return item ? { ...item, cursor } : [];
        });
      }
    },
  };
}

/** Makes the function that lists one kind of row, by any of its sorts. */
export function listerOf<Sort extends string, Item extends { id: string }>(
  id: Prisma.Sql,
  keys: Record<Sort, SortKey | null>,
  read: (prisma: PrismaClient, where: { id: { in: string[] } }) => Promise<Item[]>,
) {
  return (prisma: PrismaClient, rows: Rows, { sort, direction }: Order<Sort>) =>
    sortedListing(prisma, { rows, id, key: keys[sort], sort, direction }, (ids) =>
      read(prisma, { id: { in: ids } }),
    );
}
