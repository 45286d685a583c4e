import type { StepKey } from '../../src/domain/runs/nodes.ts';
import type { StepResult } from '../../src/domain/runs/step-result.ts';
import type { LanguageModel, ModelCall } from '../../src/ports/language-model.ts';
import type { ReadingRecorder, StepOutcome } from '../../src/ports/run-recorder.ts';

export interface MemoryRecorder extends ReadingRecorder {
  /** In the order in which they ended. */
  steps: (StepKey & StepOutcome<StepResult>)[];
  calls: ModelCall[];
}

function outcomeOf<Result>(work: Promise<Result>): Promise<StepOutcome<Result>> {
  return work.then(
    (result) => ({ ok: true, result }),
    (error: unknown) => ({
      ok: false,
      message: error instanceof Error ? error.message : String(error),
    }),
  );
}

/** Runs a graph with no database, for tests and benchmarks of the pipelines themselves. */
export function memoryRecorder(model: LanguageModel | null = null): MemoryRecorder {
  const steps: MemoryRecorder['steps'] = [];
  const calls: ModelCall[] = [];
  const context = {
    model,
    signal: new AbortController().signal,
    onText: () => {},
    onCall: (call: ModelCall) => void calls.push(call),
  };
  return {
    steps,
    calls,
    read: (_name, work) => outcomeOf(work(context.signal)),
    gather: (_symbol, _topic, work) => outcomeOf(work(context.signal)),
    async step(key, work) {
      const outcome = await outcomeOf(work(context));
      steps.push({ ...key, ...outcome });
      return outcome;
    },
  };
}
