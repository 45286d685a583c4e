// On a Postgres server, a restore moves the present data to other schemas, builds in its place, and
// then drops those. One transaction would not do: before Postgres 17, an enum's added value cannot
// be used in the transaction that adds it. So while the schema below exists, it holds the real data.
import { escapeIdentifier, type ClientBase } from 'pg';
import { SetupError } from '../../domain/failures/setup-error.ts';
import { readHistory, readMigrations } from '../migrate.ts';

const ASIDE = 'candor_before_restore';
const QUEUE_ASIDE = 'candor_queue_before_restore';

/** A restore holds it from start to end. */
export const RESTORE_LOCK = 72_707_370;
const RECOVERY_LOCK = 72_707_371;

interface Member {
  /** These two are SQL. */
  kind: string;
  identity: string;
  name: string;
}

async function ownSchema(client: ClientBase): Promise<string> {
  const { rows } = await client.query<{ name: string | null }>('SELECT current_schema() AS name');
  return rows[0]?.name ?? 'public';
}

async function hasSchema(client: ClientBase, name: string): Promise<boolean> {
  return (await client.query('SELECT FROM pg_namespace WHERE nspname = $1', [name])).rowCount === 1;
}

/** But for an extension's, and what moves with its table. Functions first, as their names hold types'. */
async function membersOf(client: ClientBase, schema: string): Promise<Member[]> {
  const { rows } = await client.query<Member>(
    `SELECT type AS kind, identity, substring(identity FROM '\\."?([^"(]+)') AS name
     FROM pg_depend member, pg_identify_object(classid, objid, 0)
     WHERE refclassid = 'pg_namespace'::regclass AND refobjid = to_regnamespace(quote_ident($1))
       AND type IN ('function', 'view', 'materialized view', 'table', 'sequence', 'type')
       AND NOT EXISTS (
         SELECT FROM pg_depend part WHERE (part.classid, part.objid) = (member.classid, member.objid)
         AND (part.deptype = 'e' OR (type = 'sequence' AND part.deptype IN ('a', 'i'))))
     ORDER BY type <> 'function', identity`,
    [schema],
  );
  return rows;
}

async function move(client: ClientBase, from: string, to: string): Promise<void> {
  for (const { kind, identity } of await membersOf(client, from))
    await client.query(`ALTER ${kind} ${identity} SET SCHEMA ${escapeIdentifier(to)}`);
}

const CREATED =
  /\b(?:TABLE|TYPE|FUNCTION|SEQUENCE|VIEW|RENAME TO)\s+(?:IF NOT EXISTS\s+)?"?(\w+)/gi;

/** A restore replaces the whole schema, so it must not meet another program's tables. */
export async function requireOwnDatabase(client: ClientBase): Promise<void> {
  const migrations = readMigrations();
  const history = await readHistory(client);
  const isKnown = (applied: { name: string }) =>
    migrations.some(({ name }) => name === applied.name);
  const isCandors = history.some(isKnown);
  // A newer release's tables cannot be told from a stranger's. They are all in the backup made first.
  if (isCandors && !history.every(isKnown)) return;
  const ours = new Set(history.length === 0 || isCandors ? ['_prisma_migrations'] : []);
  for (const { sql } of isCandors ? migrations : [])
    for (const [, name = ''] of sql.matchAll(CREATED)) ours.add(name);
  const other = (await membersOf(client, await ownSchema(client))).find(
    ({ name }) => !ours.has(name),
  );
  if (other) {
    throw new SetupError(
      `This database has the ${other.kind} ${other.identity}, which is not Candor's. Restore into a database of its own.`,
    );
  }
}

export async function setAside(client: ClientBase): Promise<void> {
  await client.query(`BEGIN; CREATE SCHEMA ${ASIDE}`);
  await move(client, await ownSchema(client), ASIDE);
  if (await hasSchema(client, 'pgboss'))
    await client.query(`ALTER SCHEMA pgboss RENAME TO ${QUEUE_ASIDE}`);
  await client.query('COMMIT');
}

/** The moment at which a restore takes effect. */
export async function dropAside(client: ClientBase): Promise<void> {
  await client.query(`DROP SCHEMA IF EXISTS ${ASIDE}, ${QUEUE_ASIDE} CASCADE`);
}

async function putBack(client: ClientBase): Promise<void> {
  const schema = await ownSchema(client);
  for (const { kind, identity } of await membersOf(client, schema))
    await client.query(`DROP ${kind} IF EXISTS ${identity} CASCADE`);
  await move(client, ASIDE, schema);
  await client.query(`DROP SCHEMA ${ASIDE}; DROP SCHEMA IF EXISTS pgboss CASCADE`);
  if (await hasSchema(client, QUEUE_ASIDE))
    await client.query(`ALTER SCHEMA ${QUEUE_ASIDE} RENAME TO pgboss`);
}

/** Undoes a restore that failed or was killed. Throws `SetupError` while another connection is at one. */
export async function undoUnfinishedRestore(client: ClientBase): Promise<void> {
  await client.query(`BEGIN; SELECT pg_advisory_xact_lock(${RECOVERY_LOCK})`);
  const free = await client.query('SELECT WHERE pg_try_advisory_xact_lock($1)', [RESTORE_LOCK]);
  if (free.rowCount === 0)
    throw new SetupError('A backup is being restored to this database. Try again when it is done.');
  if (await hasSchema(client, ASIDE)) await putBack(client);
  await client.query('COMMIT');
}
