import { isOutage } from '../../db/outage.ts';
import type { FactTopic } from '../../domain/facts/fact.ts';
import { ExpectedError } from '../../domain/failures/refusals.ts';
import { SetupError } from '../../domain/failures/setup-error.ts';
import { keyText, type StepKey } from '../../domain/runs/nodes.ts';
import type { StepResult } from '../../domain/runs/step-result.ts';
import type { LanguageModel } from '../../ports/language-model.ts';
import type { Logger } from '../../ports/logger.ts';
import type { ReadingRecorder, StepContext, StepOutcome } from '../../ports/run-recorder.ts';
import { fromJournal, GATHERED, toJournal } from './journal.ts';
import type { Inheritance, RunStore } from './run-store.ts';
import type { WriteBehind } from './write-behind.ts';

export const INTERNAL_FAILURE = "Candor met an unexpected error. The server's log has the details.";

export interface RecorderNeeds {
  store: RunStore;
  writes: WriteBehind;
  inheritance: Inheritance;
  modelFor(key: StepKey): LanguageModel | null;
  logger: Logger;
  /** The run is stopping, and nothing more is recorded. */
  stopping: AbortSignal;
  /** That, or the deadline has passed, which fails the steps at work. */
  signal: AbortSignal;
}

export function createRecorder(needs: RecorderNeeds): ReadingRecorder {
  const { store, writes, inheritance, logger, stopping, signal } = needs;

  function contextOf(key: StepKey): StepContext {
    let waitingFor: string | null = null;
    return {
      model: needs.modelFor(key),
      signal,
      onText: (delta) => store.text.write(key, delta),
      onCall() {}, // The metered model keeps its own record.
      onWaiting(reason) {
        if (reason === waitingFor || signal.aborted) return;
        waitingFor = reason;
        writes.inOrder(() => store.waitStep(key, reason));
      },
    };
  }

  async function attempt<Result>(
    what: string,
    work: () => Promise<Result>,
  ): Promise<StepOutcome<Result>> {
    try {
      return { ok: true, result: await work() };
    } catch (err) {
      if (stopping.aborted) return { ok: false, message: 'The run has stopped.' };
      if (err instanceof ExpectedError || err instanceof SetupError)
        return { ok: false, message: err.message };
      // No fault of the step's: the run stops before this failure is stored, and is taken up again.
      if (isOutage(err)) writes.inOrder(() => Promise.reject(err));
      else logger.error({ err }, `The ${what} failed`);
      return { ok: false, message: INTERNAL_FAILURE };
    }
  }

  async function step<Result extends StepResult>(
    key: StepKey,
    work: (context: StepContext) => Promise<Result>,
  ) {
    stopping.throwIfAborted();
    const finished = inheritance.finished.get(keyText(key));
    if (finished) return fromJournal<Result>(finished);

    writes.inOrder(() => store.startStep(key));
    const entry =
      inheritance.facts.get(keyText(key)) ??
      toJournal(await attempt(`${key.node} step`, () => work(contextOf(key))));
    // A node that caught the abort must not be stored as having failed.
    stopping.throwIfAborted();
    // Later nodes get what a restarted run would read, so both go on alike.
    const outcome = fromJournal<Result>(entry);
    writes.inOrder(() => store.text.flush().then(() => store.endStep(key, outcome)));
    return outcome;
  }

  async function read<Value>(name: string, work: (signal: AbortSignal) => Promise<Value>) {
    const finished = inheritance.finished.get(name);
    if (finished) return fromJournal<Value>(finished);
    const entry = toJournal(await attempt(`${name} read`, () => work(signal)));
    // Queued before any step can use it, so that no crash leaves such a step without it.
    if (!signal.aborted) writes.inOrder(() => store.keepRead(name, entry));
    return fromJournal<Value>(entry);
  }

  async function gather<Result extends Extract<StepResult, { kind: 'facts' }>>(
    symbol: string,
    topic: FactTopic,
    work: (signal: AbortSignal) => Promise<Result>,
  ) {
    const name = `${GATHERED} ${topic} ${symbol}`;
    const finished = inheritance.finished.get(name);
    if (finished) return fromJournal<Result>(finished);
    const entry =
      inheritance.facts.get(name) ?? toJournal(await attempt(`${topic} read`, () => work(signal)));
    const outcome = fromJournal<Result>(entry);
    const facts = outcome.ok ? outcome.result.facts : [];
    if (!stopping.aborted) writes.inOrder(() => store.keepFacts(name, entry, symbol, facts));
    return outcome;
  }

  return { read, step, gather };
}
