import type { PrismaClient } from '../generated/prisma/client.ts';
import type { OwnedTable } from './owned-tables.ts';

/** A row with a prompt is tens of kilobytes. */
const PAGE_ROWS = 500;

interface Column {
  name: string;
  type: string;
  /** Its place in the primary key; null outside it. */
  keyPlace: number | null;
}

function readColumns(prisma: PrismaClient, table: string): Promise<Column[]> {
  return prisma.$queryRaw`
    SELECT attname::text AS name, format_type(atttypid, NULL) AS type, array_position(conkey, attnum) AS "keyPlace"
    FROM pg_attribute JOIN pg_constraint ON conrelid = attrelid AND contype = 'p'
    WHERE attrelid = quote_ident(${table})::regclass AND attnum > 0 AND NOT attisdropped ORDER BY attnum`;
}

/** Exact numbers are text, as in the API, since a reader of JSON would round them. */
function selected({ name, type }: Column): string {
  if (type === 'numeric') return `trim_scale("${name}")::text AS "${name}"`;
  return type === 'bigint' ? `"${name}"::text` : `"${name}"`;
}

/**
 * A user's rows of one table as JSON texts, a page at a time. Each page is a transaction of its own,
 * so that a slow reader holds no connection.
 */
export async function* readOwnedRows(
  prisma: PrismaClient,
  table: string,
  { whose, only, without, by }: OwnedTable,
  userId: string,
): AsyncGenerator<string[]> {
  const columns = await readColumns(prisma, table);
  const shown = columns.filter(({ name }) => only?.includes(name) ?? !without?.includes(name));
  const key = columns
    .filter(({ name, keyPlace }) => (by === undefined ? keyPlace !== null : name === by))
    .toSorted((one, other) => (one.keyPlace ?? 0) - (other.keyPlace ?? 0));
  const order = key.map(({ name }) => `"${name}"`).join(', ');
  const last = key.map(({ type }, index) => `$${index + 2}::text::${type}`).join(', ');
  let after: string[] = [];
  do {
    const page = prisma.$queryRawUnsafe<{ json: string; place: string[] }[]>(
      `SELECT (SELECT row_to_json(shown)::text FROM (SELECT ${shown.map(selected).join(', ')}) shown) AS json,
        ARRAY[${key.map(({ name }) => `"${name}"::text`).join(', ')}] AS place
      FROM "${table}" WHERE ${whose} ${after.length > 0 ? `AND (${order}) > (${last})` : ''}
      ORDER BY ${order} LIMIT ${PAGE_ROWS}`,
      userId,
      ...after,
    );
    // With no statistics on a new import, the planner would sort all that is left for each page.
    const [, rows] = await prisma.$transaction([
      prisma.$executeRaw`SET LOCAL enable_sort = off`,
      page,
    ]);
    if (rows.length > 0) yield rows.map(({ json }) => json);
    after = rows[PAGE_ROWS - 1]?.place ?? [];
  } while (after.length > 0);
}
