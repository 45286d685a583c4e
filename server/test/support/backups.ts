import { gunzipSync } from 'node:zlib';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { Readable } from 'node:stream';
import type pg from 'pg';
import { writeBackupFile } from '../../src/db/backups/write-file.ts';
import { openEmbedded } from '../../src/db/embedded/embedded-database.ts';
import { openServer } from '../../src/db/server-database.ts';
import { Settings, type Environment } from '../../src/settings/settings.ts';
import { scratchFolder } from './test-database.ts';

export const needsOf = (environment: Environment) => ({
  settings: new Settings(environment),
  logger: console,
});

/** On the database as it lies: not migrated, and with no server's writes. */
export async function onDatabase<Result>(
  { DATABASE_URL, DATA_DIR = '' }: Environment,
  work: (pool: pg.Pool) => Promise<Result>,
): Promise<Result> {
  const connection = await (DATABASE_URL
    ? openServer(DATABASE_URL, console)
    : openEmbedded(DATA_DIR, console));
  return work(connection.pool).finally(() => connection.close());
}

/** Each table's rows in their binary form, which owes nothing to the text that a backup holds. */
export async function contentsOf(pool: pg.Pool): Promise<Record<string, string[]>> {
  const read = async (sql: string) =>
    (await pool.query<{ text: string }>(sql)).rows.map(({ text }) => text).toSorted();
  const contents: Record<string, string[]> = {
    sequences: await read(
      `SELECT concat(sequencename, ' ', last_value) AS text FROM pg_sequences WHERE schemaname = 'public'`,
    ),
    constraints: await read(
      `SELECT conname || pg_get_constraintdef(oid) AS text FROM pg_constraint
       WHERE connamespace = 'public'::regnamespace AND contype <> 'n'`,
    ),
    triggers: await read(
      `SELECT concat(tgname, ' ', tgenabled) AS text FROM pg_trigger WHERE NOT tgisinternal`,
    ),
    jobs: await read(`SELECT (id, name, data, priority)::text AS text FROM pgboss.job`),
  };
  // An enum's binary form holds the number of its type, which differs between databases.
  const { rows } = await pool.query<{ name: string; columns: string }>(`
    SELECT quote_ident(relname) AS name, string_agg(quote_ident(attname) || CASE
      WHEN 'e' IN (own.typtype, element.typtype) THEN '::text' ELSE '' END, ', ' ORDER BY attname) AS columns
    FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid JOIN pg_type own ON own.oid = atttypid
      LEFT JOIN pg_type element ON element.oid = own.typelem
    WHERE relkind = 'r' AND relnamespace = 'public'::regnamespace AND attnum > 0 GROUP BY relname`);
  for (const { name, columns } of rows)
    contents[name] = await read(`SELECT md5(record_send(ROW(${columns}))) AS text FROM ${name}`);
  return contents;
}

/** Values that a JavaScript number, date or string would change, and rows enough for many batches. */
export const AWKWARD_ROWS = String.raw`
  INSERT INTO "Persona" (key, name, voice, lines, "createdAt") VALUES (
    'awkward', E'a"b\\c\n\r\t\x01 \u2028 {"sha256":""} 📈', '',
    '{"big": 12345678901234567890.10, "none": null, "text": "line\nbreak"}', '0099-02-03 04:05:06.789+05:30');
  INSERT INTO "Memory" (id, "ownerId", kind, key, text, advice, "drewOn", words, "adviceWords", embedding, at)
  SELECT 'awkward', id, 'CHAT', 'awkward', 'null', NULL, NULL, ARRAY['NULL', NULL, '', 'a,b', '{"}'], '{}',
    '{0.1, -0, 1e-45, 3.4028235e38, NaN}', now() FROM "User" WHERE profile = 'DEMO';
  INSERT INTO "ModelCall" (id, "ownerId", node, agent, role, model, source, cost, charge, "promptHash", "systemPrompt", "userPrompt", reply, "createdAt")
  SELECT 'awkward ' || n, id, '', '', '', '', 'CACHE', 123456789012345678901234567890.123456789012345678901234567891, 0,
    '', repeat('é📈', 400), '', '', '2020-01-01Z' FROM "User", generate_series(1, 1000) n WHERE profile = 'DEMO';
  SELECT setval('"Event_id_seq"', 9007199254740993)`;

/** A well-formed backup with other lines between the first and the checksum. */
export async function rewritten(file: string, edit: (text: string) => string): Promise<string> {
  const lines = gunzipSync(readFileSync(file)).toString().split('\n').slice(1, -2);
  const other = path.join(scratchFolder(), 'rewritten');
  await writeBackupFile(other, Readable.from([edit(lines.join('\n'))]));
  return other;
}
