import { writeInBatches } from '../../db/batches.ts';
import { saveCalls } from '../../db/cost/call-rows.ts';
import type { PrismaClient } from '../../db/generated/prisma/client.ts';
import { saveFacts } from '../../db/runs/fact-rows.ts';
import { lineageOf } from '../../db/runs/lineage.ts';
import { saveRead } from '../../db/runs/step-rows.ts';
import type { CallRecord } from '../../domain/cost/call-record.ts';
import { dollars } from '../../domain/cost/usage.ts';
import type { Run } from '../../domain/runs/run.ts';
import type { StepResult } from '../../domain/runs/step-result.ts';
import type { Logger } from '../../ports/logger.ts';
import type { MarketTime } from '../grading/record-decision.ts';
import { fromJournal } from './journal.ts';
import { markEnded, markStarted } from './run-status.ts';
import { NO_INHERITANCE, type Inheritance, type RunStore } from './run-store.ts';
import type { TextPublisher } from './run-text.ts';
import { saveStepEnd, saveStepStart, saveStepWait } from './step-store.ts';

export function databaseStore(
  prisma: PrismaClient,
  run: Run & { ownerId: string },
  text: TextPublisher,
  logger: Logger,
  time: MarketTime,
): RunStore {
  const save = writeInBatches((calls: readonly CallRecord[][]) =>
    saveCalls(prisma, run, calls.flat()),
  );
  return {
    text,
    start: () => markStarted(prisma, run),
    startStep: (key) => saveStepStart(prisma, run, key),
    waitStep: (key, waitingFor) => saveStepWait(prisma, run, key, waitingFor),
    endStep: (key, outcome) => saveStepEnd(prisma, run, key, outcome, logger, time),
    async keepRead(name, journal) {
      await saveRead(prisma, run.id, name, journal);
    },
    keepFacts: (name, journal, symbol, facts) =>
      prisma.$transaction(async (transaction) => {
        if (await saveRead(transaction, run.id, name, journal))
          await saveFacts(transaction, run.id, symbol, facts);
      }),
    saveCalls: (records) => save(records).then(() => true),
    async end(ending) {
      await markEnded(prisma, run, ending);
    },
  };
}

function holdsWholeFacts(journal: string): boolean {
  const outcome = fromJournal<StepResult>(journal);
  return outcome.ok && outcome.result.kind === 'facts' && outcome.result.whole;
}

/**
 * A retry needs no map of what depends on what. With the same facts, a step that is unaffected by a
 * failure has the same prompt, and so its old answer; every other prompt is new, and is asked.
 */
export async function readInheritance(
  prisma: PrismaClient,
  { id, status, retryOfId }: Run,
): Promise<Inheritance> {
  // A call can be paid for, and saved, even if the write that starts the run has failed.
  const unbegun = status === 'QUEUED' && retryOfId === null;
  if (unbegun && (await prisma.modelCall.count({ where: { runId: id } })) === 0)
    return NO_INHERITANCE;
  // All the way back, since a retry can be cancelled before it has taken anything over.
  const lineage = await prisma.$queryRaw<{ id: string }[]>(lineageOf(id));
  const runId = { in: lineage.map((run) => run.id) };
  const steps = await prisma.runStep.findMany({
    where: { runId },
    select: { runId: true, key: true, journal: true },
    orderBy: { runId: 'asc' },
  });
  const calls = await prisma.modelCall.findMany({
    where: { runId },
    select: { runId: true, promptHash: true, output: true, charge: true },
    orderBy: { id: 'asc' },
  });
  const journalsOf = (own: boolean) =>
    steps.flatMap((step) =>
      (step.runId === id) === own && step.journal !== null
        ? [[step.key, step.journal] as const]
        : [],
    );
  return {
    finished: new Map(journalsOf(true)),
    facts: new Map(journalsOf(false).filter(([, journal]) => holdsWholeFacts(journal))),
    answers: new Map(
      calls.flatMap(({ runId: owner, promptHash, output }) =>
        output === null
          ? []
          : [[promptHash, { output, source: owner === id ? null : 'EARLIER_RUN' }] as const],
      ),
    ),
    charged: dollars(calls.filter((call) => call.runId === id).map((call) => call.charge.toFixed()))
      .amount,
  };
}
