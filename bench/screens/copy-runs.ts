import { escapeIdentifier, type Pool } from 'pg';

/** A run and all that follows from it, parents first. */
const TABLES =
  `Move Evidence Draft DraftRevision Run RunDraft RunStep Fact AgentReport Coaching Decision
  ChangeCondition RiskFlag RecordedCall CallStance CallGrade ThesisWatch EventStream Event`.split(
    /\s+/,
  );
const IDS = new Set([
  'id',
  'runId',
  'moveId',
  'storyId',
  'draftId',
  'decisionId',
  'callId',
  'streamId',
]);
/** A week, in the unit of the first eight digits of a UUIDv7. */
const WEEK = 9229;

/** No copy waits for background work, and half of the graded calls count as made live. */
const REPLACED: Record<string, string> = {
  'Event.id': `nextval('"Event_id_seq"')`,
  'RecordedCall.dueAt': 'NULL',
  'RecordedCall.record': `CASE WHEN weeks % 2 = 0 THEN 'SIMULATED' ELSE record END`,
  'ThesisWatch.dueAt': 'NULL',
  'ThesisWatch.closedAt': 'now()',
  'ThesisWatch.closeReason': `'REPLACED'`,
};

function earlier(table: string, { name, type }: { name: string; type: string }): string {
  const column = escapeIdentifier(name);
  const replaced = REPLACED[`${table}.${name}`];
  if (replaced) return replaced;
  if (IDS.has(name))
    return `lpad(to_hex((('x' || left(${column}, 8))::bit(32)::bigint - weeks * ${WEEK}) & 4294967295), 8, '0') || substr(${column}, 9)`;
  return /^(date|timestamp)/.test(type) ? `${column} - weeks * interval '7 days'` : column;
}

/** Repeats the stored runs in each of so many earlier weeks, since really making them would take an hour. */
export async function copyRuns(pool: Pool, weeks: number): Promise<void> {
  for (const table of TABLES) {
    const { rows } = await pool.query<{ name: string; type: string }>(
      `SELECT column_name AS name, data_type AS type FROM information_schema.columns
       WHERE table_schema = 'public' AND table_name = $1`,
      [table],
    );
    const ofRuns = { EventStream: 'id', Event: '"streamId"' }[table];
    await pool.query(
      `INSERT INTO "${table}" (${rows.map(({ name }) => escapeIdentifier(name)).join()})
       SELECT ${rows.map((column) => earlier(table, column)).join()}
       FROM generate_series(${weeks}, 1, -1) weeks, "${table}"
       ${ofRuns ? `WHERE ${ofRuns} IN (SELECT id FROM "Run")` : ''}`,
    );
  }
  await pool.query('VACUUM ANALYZE');
}
