import type { PrismaClient } from '../../db/generated/prisma/client.ts';
import { DECISION_AGENTS, emptyReport } from '../../domain/decisions/report.ts';
import { keyText, type StepKey } from '../../domain/runs/nodes.ts';
import type { Engine } from '../../domain/runs/run.ts';
import type { StepResult } from '../../domain/runs/step-result.ts';
import { waitEvent } from '../../domain/runs/run-event.ts';
import type { StepOutcome } from '../../ports/run-recorder.ts';
import { appendRunEvent, type OwnedRun } from './run-events.ts';
import { saveReport, saveResult } from './save-result.ts';

/** Another worker, which took this one for dead, has finished the step first. */
export class StepTakenError extends Error {}

/** A step that a restarted run begins again keeps its first start, and gets no second event. */
export async function saveStepStart(
  prisma: PrismaClient,
  run: OwnedRun,
  key: StepKey,
): Promise<void> {
  const data = {
    ...key,
    runId: run.id,
    key: keyText(key),
    status: 'RUNNING' as const,
    startedAt: new Date(),
  };
  await prisma.$transaction(async (transaction) => {
    const { count } = await transaction.runStep.createMany({ data, skipDuplicates: true });
    if (count > 0) await appendRunEvent(transaction, run, { ...key, type: 'NODE_STARTED' });
  });
}

/** The outcome, its rows and its events: all of them or none. */
export async function saveStepEnd(
  prisma: PrismaClient,
  run: OwnedRun & { engine: Engine },
  key: StepKey,
  outcome: StepOutcome<StepResult>,
): Promise<void> {
  const { symbol } = key;
  const message = outcome.ok ? (outcome.result.failure ?? null) : outcome.message;
  await prisma.$transaction(async (transaction) => {
    const { count } = await transaction.runStep.updateMany({
      where: { runId: run.id, key: keyText(key), status: 'RUNNING' },
      data: {
        status: message === null ? 'COMPLETED' : 'FAILED',
        message,
        waitingFor: null,
        journal: JSON.stringify(outcome),
        finishedAt: new Date(),
      },
    });
    if (count === 0) throw new StepTakenError(`${keyText(key)} has already ended`);

    const agent = DECISION_AGENTS.find((name) => name === key.node);
    if (!outcome.ok && agent)
      await saveReport(transaction, run.id, symbol, emptyReport(agent, 'FAILED', outcome.message));
    const announcement = outcome.ok
      ? await saveResult(transaction, run, symbol, outcome.result)
      : null;
    await appendRunEvent(transaction, run, {
      ...key,
      type: message === null ? 'NODE_COMPLETED' : 'NODE_FAILED',
      message,
    });
    if (announcement) await appendRunEvent(transaction, run, { ...key, type: announcement });
  });
}

/** Null when the step goes on. */
export async function saveStepWait(
  prisma: PrismaClient,
  run: OwnedRun,
  key: StepKey,
  waitingFor: string | null,
): Promise<void> {
  await prisma.$transaction(async (transaction) => {
    await transaction.runStep.updateMany({
      where: { runId: run.id, key: keyText(key) },
      data: { waitingFor },
    });
    await appendRunEvent(transaction, run, waitEvent(key, waitingFor));
  });
}
