import type { FactTopic } from '../domain/facts/fact.ts';
import type { StepKey } from '../domain/runs/nodes.ts';
import type { StepResult } from '../domain/runs/step-result.ts';
import type { LanguageModel, ModelObserver } from './language-model.ts';

/** What one node's work may use. */
export interface StepContext extends ModelObserver {
  /** Null under the RULES engine. */
  model: LanguageModel | null;
}

export type StepOutcome<Result> = { ok: true; result: Result } | { ok: false; message: string };

export interface RunRecorder {
  /**
   * Does a node's work between its start and end events, and commits the result with the latter.
   * It happens once per run, symbol and node: after a restart, the stored outcome comes back and
   * `work` is not called. Whatever `work` throws becomes a failed step, so this rejects only when
   * the run itself is stopping.
   */
  step<Result extends StepResult>(
    key: StepKey,
    work: (context: StepContext) => Promise<Result>,
  ): Promise<StepOutcome<Result>>;
}

export interface ReadingRecorder extends RunRecorder {
  /**
   * Reads something that can change under a run, and journals the outcome, so that a restarted run
   * gets the same. It is no step: it has no event, a retry reads again, and it never rejects.
   */
  read<Value>(
    name: string,
    work: (signal: AbortSignal) => Promise<Value>,
  ): Promise<StepOutcome<Value>>;
  /**
   * A read of facts that come too slowly for the symbol's own step. They are stored with the
   * others, and a retry takes them over if they are whole.
   */
  gather<Result extends Extract<StepResult, { kind: 'facts' }>>(
    symbol: string,
    topic: FactTopic,
    work: (signal: AbortSignal) => Promise<Result>,
  ): Promise<StepOutcome<Result>>;
}
