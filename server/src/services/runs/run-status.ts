import type { PrismaClient } from '../../db/generated/prisma/client.ts';
import { ACTIVE_STATUSES } from '../../domain/runs/run.ts';
import { appendRunEvent, type OwnedRun } from './run-events.ts';

export interface RunEnding {
  status: 'COMPLETED' | 'FAILED' | 'CANCELLED';
  failures: { symbol: string | null; message: string }[];
}

/** A run that is taken up again after a restart has started already, and gets no second event. */
export async function markStarted(prisma: PrismaClient, run: OwnedRun): Promise<void> {
  await prisma.$transaction(async (transaction) => {
    const { count } = await transaction.run.updateMany({
      where: { id: run.id, status: 'QUEUED' },
      data: { status: 'RUNNING' },
    });
    if (count > 0) await appendRunEvent(transaction, run, { type: 'RUN_STARTED' });
  });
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
      where: { id: runId, status: { in: [...ACTIVE_STATUSES] } },
      data: { status, finishedAt: new Date() },
    });
    if (count === 0) return false;
    if (failures.length > 0)
      await transaction.runFailure.createMany({
        data: failures.map((failure) => ({ ...failure, runId })),
      });
    const reasons = [...new Set(failures.map((failure) => failure.message))].join(' ');
    await appendRunEvent(transaction, run, {
      type: `RUN_${status}`,
      message: status === 'FAILED' ? reasons : null,
    });
    return true;
  });
  // Apart from the ending: a step that is committing holds its row and waits for the stream's.
  if (ended) await prisma.runStep.updateMany({ where: { runId }, data: { journal: null } });
  return ended;
}
