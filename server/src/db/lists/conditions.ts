import { InvalidInputError } from '../../domain/failures/refusals.ts';
import type { Day } from '../../domain/time/day.ts';
import type { Instant } from '../../domain/time/instant.ts';
import { Prisma } from '../generated/prisma/client.ts';
import type { OwnScope } from '../practice/own-scope.ts';

const { sql, join } = Prisma;

/** Who looks, and at what market time. */
export interface View extends OwnScope {
  now: Instant;
}

/** The rows that a list and its totals share. */
export interface Rows {
  /** Tells its cursors from those of another list. */
  name: string;
  from: Prisma.Sql;
  where: Prisma.Sql;
}

/** A filter: what is null or missing matches everything. */
export type Given<Filter> = { [Name in keyof Filter]?: Filter[Name] | null };

export interface DayRange {
  from: Day;
  to: Day;
}

type Condition = Prisma.Sql | false | null | undefined | '';

export function allOf(...conditions: Condition[]): Prisma.Sql {
  const given = conditions.flatMap((condition) => (condition ? sql`(${condition})` : []));
  return given.length === 0 ? sql`TRUE` : join(given, ' AND ');
}

export function is(column: Prisma.Sql, value: string | boolean | null | undefined): Condition {
  return value !== null && value !== undefined && sql`(${column}) = ${value}`;
}

/** `strpos`, since in LIKE a % or an _ would match anything. */
export function contains(column: Prisma.Sql, text: string): Prisma.Sql {
  return sql`strpos(lower(${column}), lower(${text})) > 0`;
}

/** Both ends count. `name` is that of the two arguments, after "min" and "max". */
export function between(
  column: Prisma.Sql,
  name: string,
  least?: number | null,
  most?: number | null,
): Prisma.Sql {
  if ((least ?? -Infinity) > (most ?? Infinity))
    throw new InvalidInputError(`\`min${name}\` cannot be above \`max${name}\`.`);
  return allOf(
    typeof least === 'number' && sql`${column} >= ${least}::float8`,
    typeof most === 'number' && sql`${column} <= ${most}::float8`,
  );
}

/** For a column of dates, or of instants, which the session reads in UTC. Both days count. */
export function within(column: Prisma.Sql, { from, to }: Given<DayRange>): Prisma.Sql {
  if (from && to && from > to) throw new InvalidInputError('`from` cannot be later than `to`.');
  if ([from, to].some((day) => day?.startsWith('0000')))
    throw new InvalidInputError('`from` and `to` cannot be before the year 1.');
  return allOf(from && sql`${column} >= ${from}::date`, to && sql`${column} < ${to}::date + 1`);
}

export const instantSql = (instant: Instant) =>
  sql`${new Date(instant).toISOString()}::timestamptz`;
