import { randomUUID } from 'node:crypto';
import type { AgentReport } from '../../domain/decisions/report.ts';
import { keyText, type StepKey } from '../../domain/runs/nodes.ts';
import type { Transaction } from '../database.ts';
import type { EventCompanions } from '../events/append-event.ts';
import { Prisma } from '../generated/prisma/client.ts';

// Most of a run's writes are a step's start and end. Each rides in its event's statement, with no transaction around it.

/** A step that a restarted run begins again keeps its first start, and gets no second event. */
export function stepStart(runId: string, key: StepKey): EventCompanions {
  return {
    onlyIf: Prisma.sql`SELECT WHERE NOT EXISTS (SELECT FROM "RunStep" WHERE "runId" = ${runId} AND key = ${keyText(key)})`,
    writes: Prisma.sql`step AS (
      INSERT INTO "RunStep" ("runId", key, node, symbol, status, "startedAt")
      SELECT id, ${keyText(key)}, ${key.node}, ${key.symbol}, 'RUNNING', clock_timestamp() FROM stream
    ),`,
  };
}

function reportInsert(runId: string, symbol: string | null, { ruling, ...report }: AgentReport) {
  const row = {
    ...report,
    id: randomUUID(),
    runId,
    symbol,
    bullStrength: ruling?.bull.strength,
    bullVerdict: ruling?.bull.verdict,
    bearStrength: ruling?.bear.strength,
    bearVerdict: ruling?.bear.verdict,
  };
  return Prisma.sql`report AS (
    INSERT INTO "AgentReport" SELECT report.* FROM stream, json_populate_record(NULL::"AgentReport", ${JSON.stringify(row)}::json) report
  ),`;
}

/** Only while the step is still running. */
export function stepEnd(
  runId: string,
  key: StepKey,
  {
    failed,
    message,
    journal,
    report,
  }: { failed: boolean; message: string | null; journal: string; report: AgentReport | null },
): EventCompanions {
  const isStep = Prisma.sql`"runId" = ${runId} AND key = ${keyText(key)}`;
  return {
    onlyIf: Prisma.sql`SELECT FROM "RunStep" WHERE ${isStep} AND status = 'RUNNING' FOR UPDATE`,
    writes: Prisma.sql`step AS (
      UPDATE "RunStep" SET status = ${failed ? 'FAILED' : 'COMPLETED'}::"StepStatus", message = ${message},
        "waitingFor" = NULL, journal = ${journal}, "finishedAt" = clock_timestamp()
      FROM stream WHERE ${isStep}
    ), ${report ? reportInsert(runId, key.symbol, report) : Prisma.empty}`,
  };
}

/** A read shares the steps' table and lifetime. No plan names it, so it is never listed among them. False if it was not saved. */
export async function saveRead(
  client: Transaction,
  runId: string,
  name: string,
  journal: string,
): Promise<boolean> {
  const saved = await client.$executeRaw`
    INSERT INTO "RunStep" ("runId", key, node, status, journal, "startedAt", "finishedAt")
    SELECT id, ${name}, ${name}, 'COMPLETED', ${journal}, clock_timestamp(), clock_timestamp()
    FROM "Run" WHERE id = ${runId} AND "finishedAt" IS NULL FOR SHARE
    ON CONFLICT DO NOTHING`;
  return saved > 0;
}
