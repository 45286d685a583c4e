import type { PrismaClient } from '../../db/generated/prisma/client.ts';
import { ExpectedError } from '../../domain/failures/refusals.ts';
import { SetupError } from '../../domain/failures/setup-error.ts';
import type { StepKey } from '../../domain/runs/nodes.ts';
import type { Engine } from '../../domain/runs/run.ts';
import type { StepResult } from '../../domain/runs/step-result.ts';
import type { LanguageModel, ModelCall } from '../../ports/language-model.ts';
import type { Logger } from '../../ports/logger.ts';
import type { RunRecorder, StepContext, StepOutcome } from '../../ports/run-recorder.ts';
import { fromJournal, toJournal } from './journal.ts';
import type { OwnedRun } from './run-events.ts';
import type { TextPublisher } from './run-text.ts';
import { keyText, readJournal, saveStepEnd, saveStepStart } from './step-store.ts';

const INTERNAL_FAILURE = "Candor met an unexpected error. The server's log has the details.";

export interface RecorderNeeds {
  prisma: PrismaClient;
  model: LanguageModel | null;
  text: TextPublisher;
  logger: Logger;
  signal: AbortSignal;
}

export async function openRecorder(
  run: OwnedRun & { engine: Engine },
  needs: RecorderNeeds,
): Promise<RunRecorder> {
  const { prisma, model, text, logger, signal } = needs;
  const journal = await readJournal(prisma, run.id);

  async function attempt<Result>(
    key: StepKey,
    work: () => Promise<Result>,
  ): Promise<StepOutcome<Result>> {
    try {
      return { ok: true, result: await work() };
    } catch (err) {
      signal.throwIfAborted();
      if (err instanceof ExpectedError || err instanceof SetupError)
        return { ok: false, message: err.message };
      logger.error({ err }, `${key.node} failed in run ${run.id}`);
      return { ok: false, message: INTERNAL_FAILURE };
    }
  }

  return {
    async step<Result extends StepResult>(
      key: StepKey,
      work: (context: StepContext) => Promise<Result>,
    ) {
      signal.throwIfAborted();
      const stored = journal.get(keyText(key));
      if (stored) return fromJournal<Result>(stored);

      const calls: ModelCall[] = [];
      const context: StepContext = {
        model,
        signal,
        onText: (delta) => text.write(key, delta),
        onCall: (call) => void calls.push(call),
      };
      // The work does not wait for its start to be written.
      const [, fresh] = await Promise.all([
        saveStepStart(prisma, run, key),
        attempt(key, () => work(context)),
      ]);
      // A node that caught the abort must not be stored as having failed.
      signal.throwIfAborted();
      // Later nodes get what a restarted run would read, so both go on alike.
      const outcome = fromJournal<Result>(toJournal(fresh));
      await text.flush();
      await saveStepEnd(prisma, run, key, outcome, calls);
      return outcome;
    },
  };
}
