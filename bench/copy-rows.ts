import { escapeIdentifier, type ClientBase, type Pool } from 'pg';

const IDS = new Set('id runId moveId storyId draftId decisionId callId streamId'.split(' '));
/** A day, in the unit of the first eight digits of a UUIDv7. */
const DAY = 1319;

export interface Copying {
  copies: number;
  daysApart: number;
  /** Which rows. Default: all. */
  where?: string;
  /** By column, SQL in which `copy` counts from 1. */
  replaced?: Record<string, string>;
}

function earlier({ name, type }: { name: string; type: string }, daysApart: number): string {
  const column = escapeIdentifier(name);
  if (IDS.has(name))
    return `lpad(to_hex((('x' || left(${column}, 8))::bit(32)::bigint - copy * ${daysApart * DAY}) & 4294967295), 8, '0') || substr(${column}, 9)`;
  return /^(date|timestamp)/.test(type)
    ? `${column} - copy * interval '${daysApart} days'`
    : column;
}

/** Repeats rows at earlier and earlier times. The copies of rows that refer to each other do so too. */
export async function copyRows(
  client: Pool | ClientBase,
  table: string,
  { copies, daysApart, where = 'TRUE', replaced = {} }: Copying,
): Promise<void> {
  const { rows } = await client.query<{ name: string; type: string }>(
    `SELECT column_name AS name, data_type AS type FROM information_schema.columns
     WHERE table_schema = 'public' AND table_name = $1`,
    [table],
  );
  await client.query(
    `WITH real AS MATERIALIZED (SELECT * FROM "${table}" WHERE ${where})
     INSERT INTO "${table}" (${rows.map(({ name }) => escapeIdentifier(name)).join()})
     SELECT ${rows.map((column) => replaced[column.name] ?? earlier(column, daysApart)).join()}
     FROM generate_series(${copies}, 1, -1) copy, real`,
  );
}
