import { appendEventWith } from '../../db/events/append-event.ts';
import { Prisma, type PrismaClient } from '../../db/generated/prisma/client.ts';
import { ACTIVE } from '../../db/runs/active.ts';
import { lineageOf } from '../../db/runs/lineage.ts';
import { endEvent, type RunEnding } from '../../domain/runs/ending.ts';
import { GATHERED } from './journal.ts';
import { appendRunEvent, runEvent, type OwnedRun } from './run-events.ts';

/** A run that is taken up again after a restart has started already, and gets no second event. */
export async function markStarted(prisma: PrismaClient, run: OwnedRun): Promise<void> {
  await appendEventWith(prisma, runEvent(run, { type: 'RUN_STARTED' }), {
    onlyIf: Prisma.sql`SELECT FROM "Run" WHERE id = ${run.id} AND status = 'QUEUED' FOR NO KEY UPDATE`,
    writes: Prisma.sql`run AS (UPDATE "Run" SET status = 'RUNNING' FROM stream WHERE "Run".id = ${run.id}),`,
  });
}

/** All but the facts of a run that can be retried; those go when a retry leaves nothing to retry. */
export async function clearJournals(prisma: PrismaClient, runId: string): Promise<void> {
  await prisma.$executeRaw`
    UPDATE "RunStep" step SET journal = NULL FROM "Run" run
    WHERE run.id = ${runId} AND step."runId" = ANY(ARRAY(${lineageOf(runId)})) AND step.journal IS NOT NULL
      AND NOT ((step.node = 'market_data' OR starts_with(step.node, ${GATHERED})) AND (run.status <> 'COMPLETED'
        OR EXISTS (SELECT FROM "RunStep" WHERE "runId" = run.id AND status = 'FAILED')))`;
}

/** The first ending wins. Says whether this was it. */
export async function markEnded(
  prisma: PrismaClient,
  run: OwnedRun,
  { status, failures }: RunEnding,
): Promise<boolean> {
  const runId = run.id;
  const ended = await prisma.$transaction(async (transaction) => {
    const { count } = await transaction.run.updateMany({
      where: { id: runId, ...ACTIVE },
      data: { status, finishedAt: new Date() },
    });
    if (count === 0) return false;
    if (failures.length > 0)
      await transaction.runFailure.createMany({
        data: failures.map((failure) => ({ ...failure, runId })),
      });
    await appendRunEvent(transaction, run, endEvent({ status, failures }));
    return true;
  });
  // Apart from the ending: a step that is committing holds its row and waits for the stream's.
  if (ended) await clearJournals(prisma, runId);
  return ended;
}
