import type { Transaction } from '../../db/database.ts';
import { appendEventWith, StreamClosedError } from '../../db/events/append-event.ts';
import type { PrismaClient } from '../../db/generated/prisma/client.ts';
import { stepEnd, stepStart } from '../../db/runs/step-rows.ts';
import { keyText, type StepKey } from '../../domain/runs/nodes.ts';
import { waitEvent } from '../../domain/runs/run-event.ts';
import type { Run } from '../../domain/runs/run.ts';
import type { StepResult } from '../../domain/runs/step-result.ts';
import type { Logger } from '../../ports/logger.ts';
import type { StepOutcome } from '../../ports/run-recorder.ts';
import type { MarketTime } from '../grading/record-decision.ts';
import { appendRunEvent, runEvent, type OwnedRun } from './run-events.ts';
import { saveResult } from './save-result.ts';
import { reportOf } from './step-report.ts';

export async function saveStepStart(
  prisma: PrismaClient,
  run: OwnedRun,
  key: StepKey,
): Promise<void> {
  await appendEventWith(
    prisma,
    runEvent(run, { ...key, type: 'NODE_STARTED' }),
    stepStart(run.id, key),
  );
}

/** The outcome, its rows and its events: all of them or none. */
export async function saveStepEnd(
  prisma: PrismaClient,
  run: OwnedRun & Run,
  key: StepKey,
  outcome: StepOutcome<StepResult>,
  logger: Logger,
  time: MarketTime,
): Promise<void> {
  const failed = !outcome.ok || outcome.result.failure !== undefined;
  const message = outcome.ok
    ? (outcome.result.failure ?? outcome.result.note ?? null)
    : outcome.message;
  const event = runEvent(run, {
    ...key,
    type: failed ? 'NODE_FAILED' : 'NODE_COMPLETED',
    message,
  });
  const companions = stepEnd(run.id, key, {
    failed,
    message,
    journal: JSON.stringify(outcome),
    report: reportOf(key, outcome),
  });

  async function end(transaction: Transaction): Promise<void> {
    if (await appendEventWith(transaction, event, companions)) return;
    const stream = await transaction.eventStream.findUnique({ where: { id: run.id } });
    // Otherwise another worker, which took this one for dead, has finished the step first.
    throw stream?.closed
      ? new StreamClosedError('The run has ended')
      : new Error(`${keyText(key)} has already ended`);
  }

  if (!outcome.ok || (outcome.result.kind === 'report' && !outcome.result.facts))
    return end(prisma);
  const { result } = outcome;
  await prisma.$transaction(async (transaction) => {
    const announcement = await saveResult(transaction, run, key.symbol, result, logger, time);
    await end(transaction);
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
