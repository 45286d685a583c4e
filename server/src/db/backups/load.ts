import { escapeIdentifier, type ClientBase } from 'pg';
import { getConstructionPlans } from 'pg-boss';
import { applyMigrations, readMigrations, type Migration } from '../migrate.ts';
import { BadFileError, type Batch, type Header } from './backup-file.ts';
import { readChecks, readSequenceNames, readTables, type Table } from './catalogue.ts';
import { readBatches } from './read-file.ts';

/** No worker has a restored job, and the time that it lay in a file must not count towards its expiry. */
const REVIVE_JOBS = `
  UPDATE pgboss.job SET
    state = CASE WHEN state = 'active' THEN 'retry' ELSE state END,
    keep_until = keep_until + GREATEST(now() - $1::timestamptz, interval '0')
  WHERE state < 'completed'`;

/** Those that had been applied when the backup was taken. Throws `BadFileError` if one is not ours. */
export function migrationsOf(file: string, header: Header): Migration[] {
  const known = readMigrations();
  for (const { name, checksum } of header.migrations) {
    const ours = known.find((migration) => migration.name === name);
    if (!ours) throw new BadFileError(`A newer Candor wrote ${file} (${name}). Upgrade Candor.`);
    if (ours.checksum !== checksum)
      throw new BadFileError(`The Candor that wrote ${file} had another migration ${name}.`);
  }
  return known.filter(({ name }) => header.migrations.some((applied) => applied.name === name));
}

/** Names and types come from the catalogue, so nothing in a file becomes SQL. Not COPY, which freezes PGlite. */
async function insert(client: ClientBase, table: Table, batch: Batch): Promise<void> {
  const columns = table.columns.filter(({ name }) => batch.columns.includes(name));
  const names = columns.map(({ name }) => escapeIdentifier(name));
  const values = columns.map(
    ({ name, type }) => `(line->>${batch.columns.indexOf(name)})::${type}`,
  );
  await client.query(
    `INSERT INTO ${table.identity} (${names.join(', ')}) OVERRIDING SYSTEM VALUE
     SELECT ${values.join(', ')} FROM jsonb_array_elements($1::jsonb) line`,
    [`[${batch.rows.join(',')}]`],
  );
}

/** Gives the tables and columns that someone added by hand, for which there is no place. */
async function fill(client: ClientBase, file: string): Promise<string[]> {
  const tables = await readTables(client);
  const own = tables.filter(({ ofQueue }) => !ofQueue);
  // Rows refer to each other in circles, and only a superuser may switch the checks off.
  const checks = await readChecks(client, own);
  await client.query(checks.map(({ lift }) => lift).join(';'));
  await client.query(`TRUNCATE ${own.map(({ identity }) => identity).join(', ')}`);
  const leftOut = new Set<string>();
  for await (const batch of readBatches(file)) {
    const table = tables.find(({ name }) => name === batch.table);
    if (!table) leftOut.add(batch.table);
    else if (batch.rows.length > 0) await insert(client, table, batch);
    if (!table || table.ofQueue) continue;
    for (const column of batch.columns)
      if (!table.columns.some(({ name }) => name === column))
        leftOut.add(`${table.name}.${column}`);
  }
  for (const { putBack } of checks) await client.query(putBack);
  return [...leftOut];
}

async function setSequences(client: ClientBase, { sequences }: Header): Promise<void> {
  const present = await readSequenceNames(client);
  for (const { name, value, called } of sequences) {
    if (present.includes(name))
      await client.query('SELECT setval($1, $2, $3)', [escapeIdentifier(name), value, called]);
  }
}

/** Into an empty database: builds it as it was, fills it, and brings it up to date. Gives what was left out. */
export async function load(client: ClientBase, file: string, header: Header): Promise<string[]> {
  await applyMigrations(client, migrationsOf(file, header));
  await client.query(getConstructionPlans('pgboss'));
  const leftOut = await fill(client, file);
  await setSequences(client, header);
  await client.query(REVIVE_JOBS, [header.createdAt]);
  // Before the migrations, whose statements need a plan that fits the data.
  await client.query('ANALYZE');
  await applyMigrations(client, readMigrations());
  return leftOut;
}
