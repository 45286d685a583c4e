// What a backup holds is read from the database itself, so a new table needs no code here.
import type pg from 'pg';

interface Column {
  name: string;
  /** As SQL. */
  type: string;
}

export interface Table {
  /** In a backup: bare for Candor's own, whatever their schema is called. */
  name: string;
  /** As SQL. */
  identity: string;
  columns: Column[];
  /** pg-boss's, whose columns follow its own version and not our migrations. */
  ofQueue: boolean;
}

/** In this order, since a job refers to its queue. pg-boss's other tables hold statistics and its own version, which it makes again. */
const QUEUE_TABLES = ['queue', 'job'];

const OWN_SCHEMA = 'to_regnamespace(quote_ident(current_schema()))';
const OF_EXTENSION = `EXISTS (
  SELECT FROM pg_depend WHERE classid = 'pg_class'::regclass AND objid = class.oid AND deptype = 'e')`;

export async function readTables(client: pg.ClientBase): Promise<Table[]> {
  const { rows } = await client.query<Table>(
    `SELECT CASE WHEN nspname = 'pgboss' THEN 'pgboss.' ELSE '' END || relname AS name,
       format('%I.%I', nspname, relname) AS identity, nspname = 'pgboss' AS "ofQueue",
       (SELECT coalesce(json_agg(
          json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) ORDER BY attnum), '[]')
        FROM pg_attribute
        WHERE attrelid = class.oid AND attnum > 0 AND NOT attisdropped AND attgenerated = '') AS columns
     FROM pg_class class JOIN pg_namespace schema ON schema.oid = relnamespace
     WHERE relkind IN ('r', 'p') AND NOT relispartition AND NOT ${OF_EXTENSION}
       AND (schema.oid = ${OWN_SCHEMA} OR (nspname = 'pgboss' AND relname = ANY($1::text[])))
     ORDER BY array_position($1, relname::text) NULLS FIRST, relname`,
    [QUEUE_TABLES],
  );
  return rows;
}

export async function readSequenceNames(client: pg.ClientBase): Promise<string[]> {
  const { rows } = await client.query<{ name: string }>(
    `SELECT relname AS name FROM pg_class class
     WHERE relkind = 'S' AND relnamespace = ${OWN_SCHEMA} AND NOT ${OF_EXTENSION} ORDER BY relname`,
  );
  return rows.map(({ name }) => name);
}

/** For each foreign key and trigger of the tables, the statements that lift it and put it back. */
export async function readChecks(client: pg.ClientBase, tables: Table[]) {
  const { rows } = await client.query<{ lift: string; putBack: string }>(
    `SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS lift,
       format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) AS "putBack"
     FROM pg_constraint WHERE contype = 'f' AND conrelid = ANY($1::regclass[])
     UNION ALL
     SELECT format('ALTER TABLE %s DISABLE TRIGGER %I', tgrelid::regclass, tgname),
       format('ALTER TABLE %s ENABLE TRIGGER %I', tgrelid::regclass, tgname)
     FROM pg_trigger WHERE NOT tgisinternal AND tgenabled = 'O' AND tgrelid = ANY($1::regclass[])`,
    [tables.map(({ identity }) => identity)],
  );
  return rows;
}
