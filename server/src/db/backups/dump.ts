import { escapeIdentifier, type ClientBase } from 'pg';
import { SetupError } from '../../domain/failures/setup-error.ts';
import { MIGRATION_LOCK, readHistory } from '../migrate.ts';
import { BATCH_BYTES, type Header, type Reason } from './backup-file.ts';
import { readSequenceNames, readTables, type Table } from './catalogue.ts';
import { writeBackupFile } from './write-file.ts';

/** A value's text is then exact, and reads the same on any server, whatever a role has set. */
const BEGIN = `
  BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY;
  SET LOCAL DateStyle = ISO; SET LOCAL IntervalStyle = postgres; SET LOCAL extra_float_digits = 3;
  SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0;
  SET LOCAL row_security = off`;

const FETCH_ROWS = { first: 10, most: 2000 };

export class NoDataError extends SetupError {
  constructor() {
    super(
      'There is no data to back up. Is DATA_DIR or DATABASE_URL the one that Candor runs with?',
    );
  }
}

async function readSequences(client: ClientBase): Promise<Header['sequences']> {
  const sequences: Header['sequences'] = [];
  for (const name of await readSequenceNames(client)) {
    const { rows } = await client.query<{ value: string; called: boolean }>(
      `SELECT last_value::text AS value, is_called AS called FROM ${escapeIdentifier(name)}`,
    );
    sequences.push(...rows.map((row) => ({ name, ...row })));
  }
  return sequences;
}

/** Postgres writes each line itself, so no value passes through a JavaScript number or date. */
async function* rowsOf(client: ClientBase, { identity, columns }: Table): AsyncGenerator<string> {
  const values = columns.map(({ name }) => `${escapeIdentifier(name)}::text`).join(', ');
  await client.query(
    `DECLARE backup NO SCROLL CURSOR FOR SELECT to_json(ARRAY[${values}]::text[])::text AS line FROM ${identity}`,
  );
  for (let count = FETCH_ROWS.first; ;) {
    const { rows } = await client.query<{ line: string }>(`FETCH ${count} FROM backup`);
    const text = rows.map(({ line }) => line).join('\n');
    if (rows.length > 0) yield text;
    if (rows.length < count) break;
    // A row may be a few bytes or a megabyte.
    count = Math.min(Math.ceil((count * BATCH_BYTES) / text.length), count * 4, FETCH_ROWS.most);
  }
  await client.query('CLOSE backup');
}

async function* linesOf(client: ClientBase, header: Header): AsyncGenerator<string> {
  yield JSON.stringify(header);
  for (const table of await readTables(client)) {
    yield JSON.stringify({ table: table.name, columns: table.columns.map(({ name }) => name) });
    yield* rowsOf(client, table);
  }
}

export interface Wanted {
  file: string;
  reason: Reason;
  signal?: AbortSignal;
}

/** From one snapshot. Writers go on meanwhile; only a migration waits. */
export async function dump(client: ClientBase, { file, reason, signal }: Wanted): Promise<void> {
  // Before the transaction, whose snapshot would otherwise be older than a migration that it waited for.
  await client.query('SELECT pg_advisory_lock_shared($1)', [MIGRATION_LOCK]);
  try {
    await client.query(BEGIN);
    const migrations = await readHistory(client);
    if (migrations.length === 0) throw new NoDataError();
    const createdAt = new Date().toISOString();
    const header = { createdAt, reason, migrations, sequences: await readSequences(client) };
    await writeBackupFile(file, linesOf(client, header), signal);
  } finally {
    // These fail only on a lost connection, which has ended both.
    await client
      .query(`ROLLBACK; SELECT pg_advisory_unlock_shared(${MIGRATION_LOCK})`)
      .catch(() => {});
  }
}
