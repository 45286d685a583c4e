import { InvalidInputError } from '../../domain/failures/refusals.ts';
import type { Run } from '../../domain/runs/run.ts';
import type { Listing, RunFilter, RunOrder } from '../../ports/run-reader.ts';
import { Prisma, type PrismaClient, type Run as RunRow } from '../generated/prisma/client.ts';
import { runFrom } from './run-rows.ts';

const { sql, join } = Prisma;

/** Each is text that sorts byte by byte, so one kind of cursor serves them all. */
const SORT_KEYS: Record<RunOrder['by'], Prisma.Sql> = {
  // Ids rise with time.
  CREATED_AT: sql`r.id`,
  SYMBOL: sql`array_to_string(r.symbols, ' ')`,
  // As `usageOf` has it: the cost or its floor, nothing for reused replies, and null if unknown.
  COST: sql`(
    SELECT to_char(
      CASE WHEN bool_and(c.source <> 'MODEL') THEN 0 ELSE sum(c.cost) FILTER (WHERE c.source = 'MODEL') END,
      'FM000000000000.000000000000')
    FROM "ModelCall" c WHERE c."runId" = r.id)`,
};

/** `unknown` stands in for a missing key, and sorts last. */
const DIRECTIONS = {
  ASC: { order: sql`ASC`, beyond: sql`>`, unknown: '~' },
  DESC: { order: sql`DESC`, beyond: sql`<`, unknown: '' },
};

function whereOf(ownerId: string, filter: RunFilter): Prisma.Sql {
  const { search, kind, status, finalAction, depth, engine } = filter;
  // `strpos`, since in LIKE a % or an _ would match anything.
  const found = (column: Prisma.Sql) => sql`strpos(lower(${column}), lower(${search})) > 0`;
  const conditions = [
    sql`r."ownerId" = ${ownerId}`,
    sql`r.purpose IN ('REQUEST', 'AUTOPILOT')`,
    kind && sql`r.kind::text = ${kind}`,
    status && sql`r.status::text = ${status}`,
    depth && sql`r.depth::text = ${depth}`,
    engine && sql`r.engine::text = ${engine}`,
    finalAction &&
      sql`EXISTS (SELECT FROM "Decision" d WHERE d."runId" = r.id AND d."finalAction"::text = ${finalAction})`,
    search &&
      sql`(${found(sql`array_to_string(r.symbols, ' ')`)}
        OR r.symbols && ARRAY(SELECT i.symbol FROM "Instrument" i WHERE ${found(sql`i.name`)}))`,
  ];
  return join(
    conditions.flatMap((condition) => condition || []),
    ' AND ',
  );
}

/** It holds the place itself, so it still works when its run has been deleted. */
function cursorAt({ by, direction }: RunOrder, id: string, key: string): string {
  if (by === 'CREATED_AT') return id;
  return `${id}.${Buffer.from(`${by} ${direction} ${key}`).toString('base64url')}`;
}

function placeOf({ by, direction }: RunOrder, cursor: string): { id: string; key: string } {
  const [id = '', encoded = ''] = cursor.split('.');
  const written = Buffer.from(encoded, 'base64url').toString();
  const key = by === 'CREATED_AT' ? id : written.slice(`${by} ${direction} `.length);
  const wellFormed = /^[\da-f-]{36}$/.test(id) && !key.includes('\0');
  if (wellFormed && cursorAt({ by, direction }, id, key) === cursor) return { id, key };
  throw new InvalidInputError('`after` must be the `endCursor` of a page in the same order.');
}

/** Filtered, sorted and paged by the database. Among equals, the newest comes first. */
export function runHistory(
  prisma: PrismaClient,
  ownerId: string,
  filter: RunFilter,
  order: RunOrder,
): Listing<Run & { cursor: string }> {
  const where = whereOf(ownerId, filter);
  const direction = DIRECTIONS[order.direction];
  const sortKey =
    order.by === 'CREATED_AT'
      ? SORT_KEYS.CREATED_AT
      : sql`coalesce(${SORT_KEYS[order.by]}, ${direction.unknown}) COLLATE "C"`;
  return {
    cursorOf: ({ cursor }) => cursor,
    async page({ after, limit }) {
      const place = after === null ? null : placeOf(order, after);
      const beyond = place
        ? sql`"sortKey" ${direction.beyond} ${place.key} OR ("sortKey" = ${place.key} AND id < ${place.id})`
        : sql`TRUE`;
      const rows = await prisma.$queryRaw<(RunRow & { sortKey: string })[]>`
        SELECT * FROM (SELECT r.*, ${sortKey} AS "sortKey" FROM "Run" r WHERE ${where}) runs
        WHERE ${beyond} ORDER BY "sortKey" ${direction.order}, id DESC LIMIT ${limit}`;
      return rows.map((row) => ({ ...runFrom(row), cursor: cursorAt(order, row.id, row.sortKey) }));
    },
    async count() {
      const [row] = await prisma.$queryRaw<{ count: number }[]>`
        SELECT count(*)::int AS count FROM "Run" r WHERE ${where}`;
      return row?.count ?? 0;
    },
  };
}
