import type { StepKey } from '../../src/domain/runs/nodes.ts';
import type { StepResult } from '../../src/domain/runs/step-result.ts';
import type { LanguageModel, ModelCall } from '../../src/ports/language-model.ts';
import type { RunRecorder, StepOutcome } from '../../src/ports/run-recorder.ts';

export interface MemoryRecorder extends RunRecorder {
  /** In the order in which they ended. */
  steps: (StepKey & StepOutcome<StepResult>)[];
  calls: ModelCall[];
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
    async step(key, work) {
      const outcome = await work(context).then(
        (result) => ({ ok: true as const, result }),
        (error: unknown) => ({
          ok: false as const,
          message: error instanceof Error ? error.message : String(error),
        }),
      );
      steps.push({ ...key, ...outcome });
      return outcome;
    },
  };
}
