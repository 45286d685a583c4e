import { randomUUID } from 'node:crypto';
import { StreamClosedError } from '../../db/events/append-event.ts';
import { SharedWatch } from '../../db/events/shared-watch.ts';
import type { CallRecord } from '../../domain/cost/call-record.ts';
import type { Fact } from '../../domain/facts/fact.ts';
import { endEvent, type RunEnding } from '../../domain/runs/ending.ts';
import type { StepKey } from '../../domain/runs/nodes.ts';
import { waitEvent, type RunEvent, type TextDelta } from '../../domain/runs/run-event.ts';
import type { Run } from '../../domain/runs/run.ts';
import type { StepResult } from '../../domain/runs/step-result.ts';
import type { Step } from '../../domain/runs/steps.ts';
import type { RunParts } from '../../ports/run-reader.ts';
import type { StepOutcome } from '../../ports/run-recorder.ts';
import type { NewRunEvent } from '../runs/run-events.ts';
import type { RunStore } from '../runs/run-store.ts';
import { reportOf } from '../runs/step-report.ts';

/** An analysis with all that it leaves behind, held nowhere but here. */
export class MemoryRun implements RunStore {
  run: Run;
  readonly control = new AbortController();
  readonly #calls: CallRecord[] = [];
  readonly parts: { [Name in keyof RunParts]: RunParts[Name][] } = {
    steps: [],
    failures: [],
    calls: this.#calls,
    transcripts: this.#calls,
    retries: [],
    facts: [],
    reports: [],
    decisions: [],
    coachings: [],
    drafts: [],
  };
  readonly #events: RunEvent[] = [];
  readonly #watch = new SharedWatch();
  readonly #textWatchers = new Set<(delta: TextDelta) => void>();

  readonly text = {
    write: (key: StepKey, text: string) =>
      this.#textWatchers.forEach((onDelta) => onDelta({ ...key, text })),
    flush: async () => {},
  };

  constructor(run: Run) {
    this.run = run;
  }

  async start(): Promise<void> {
    this.#append({ type: 'RUN_STARTED' });
    this.run = { ...this.run, status: 'RUNNING' };
  }

  async startStep(key: StepKey): Promise<void> {
    this.#append({ ...key, type: 'NODE_STARTED' });
    this.parts.steps.push({
      ...key,
      status: 'RUNNING',
      message: null,
      waitingFor: null,
      startedAt: Date.now(),
      finishedAt: null,
    });
  }

  async waitStep(key: StepKey, waitingFor: string | null): Promise<void> {
    this.#append(waitEvent(key, waitingFor));
    this.#update(key, { waitingFor });
  }

  async endStep(key: StepKey, outcome: StepOutcome<StepResult>): Promise<void> {
    const message = outcome.ok ? null : outcome.message;
    this.#append({ ...key, type: outcome.ok ? 'NODE_COMPLETED' : 'NODE_FAILED', message });
    this.#update(key, {
      status: outcome.ok ? 'COMPLETED' : 'FAILED',
      message,
      waitingFor: null,
      finishedAt: Date.now(),
    });
    const report = reportOf(key, outcome);
    if (report) this.parts.reports.push({ ...report, symbol: key.symbol });
    if (outcome.ok) this.#keep(key, outcome.result);
  }

  /** It is never restarted, so it needs no journal. */
  async keepRead(): Promise<void> {}

  async keepFacts(_name: string, _journal: string, symbol: string, facts: Fact[]): Promise<void> {
    this.parts.facts.push(...facts.map((fact) => ({ ...fact, symbol })));
  }

  async saveCalls(records: CallRecord[]): Promise<boolean> {
    this.#calls.push(...records);
    return false;
  }

  /** The first ending wins, and stops whatever is still at work. */
  async end(ending: RunEnding): Promise<void> {
    if (this.run.finishedAt !== null) return;
    this.#append(endEvent(ending));
    this.parts.failures.push(...ending.failures);
    this.run = { ...this.run, status: ending.status, finishedAt: Date.now() };
    this.control.abort(new StreamClosedError('The run has ended'));
  }

  async *follow(after: number, signal: AbortSignal): AsyncGenerator<RunEvent> {
    for (let next = Math.max(0, after); !signal.aborted;) {
      const event = this.#events[next];
      if (event) next += 1;
      if (event) yield event;
      else if (this.run.finishedAt === null) await this.#watch.sleep(this.#watch.rings, signal);
      else return;
    }
  }

  watchText(onDelta: (delta: TextDelta) => void): () => void {
    this.#textWatchers.add(onDelta);
    return () => void this.#textWatchers.delete(onDelta);
  }

  #keep({ symbol }: StepKey, result: StepResult): void {
    const { facts, decisions } = this.parts;
    if (result.facts && symbol !== null)
      facts.push(...result.facts.map((fact) => ({ ...fact, symbol })));
    if (result.kind === 'decision') {
      const { decision } = result;
      decisions.push({
        ...decision,
        id: randomUUID(),
        instrument: { ...decision.instrument, incognito: true },
      });
    }
  }

  #update({ node, symbol }: StepKey, change: Partial<Step>): void {
    Object.assign(
      this.parts.steps.find((step) => step.node === node && step.symbol === symbol) ?? {},
      change,
    );
  }

  #append(event: NewRunEvent): void {
    if (this.run.finishedAt !== null) throw new StreamClosedError('The run has ended');
    const sequence = this.#events.length + 1;
    this.#events.push({
      node: null,
      symbol: null,
      message: null,
      ...event,
      runId: this.run.id,
      sequence,
      at: Date.now(),
    });
    this.#watch.ring();
  }
}
