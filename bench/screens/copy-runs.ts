import type { Pool } from 'pg';
import { copyRows, type Copying } from '../copy-rows.ts';

/** A run and all that follows from it, parents first. */
const TABLES =
  `Move Evidence Draft DraftRevision Run RunDraft RunStep Fact AgentReport Coaching Decision
  ChangeCondition RiskFlag RecordedCall CallStance CallGrade ThesisWatch EventStream Event`.split(
    /\s+/,
  );

/** No copy waits for background work, and half of the graded calls count as made live. */
const TERMS: Record<string, Partial<Copying>> = {
  EventStream: { where: 'id IN (SELECT id FROM "Run")' },
  Event: {
    where: '"streamId" IN (SELECT id FROM "Run")',
    replaced: { id: `nextval('"Event_id_seq"')` },
  },
  RecordedCall: {
    replaced: { dueAt: 'NULL', record: `CASE WHEN copy % 2 = 0 THEN 'SIMULATED' ELSE record END` },
  },
  ThesisWatch: { replaced: { dueAt: 'NULL', closedAt: 'now()', closeReason: `'REPLACED'` } },
};

/** Repeats the stored runs in each of so many earlier weeks, since really making them would take an hour. */
export async function copyRuns(pool: Pool, weeks: number): Promise<void> {
  for (const table of TABLES)
    await copyRows(pool, table, { copies: weeks, daysApart: 7, ...TERMS[table] });
  await pool.query('VACUUM ANALYZE');
}
