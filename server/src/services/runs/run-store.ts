import type { Fact } from '../../domain/facts/fact.ts';
import type { RunEnding } from '../../domain/runs/ending.ts';
import type { StepKey } from '../../domain/runs/nodes.ts';
import type { StepResult } from '../../domain/runs/step-result.ts';
import type { StepOutcome } from '../../ports/run-recorder.ts';
import type { Meter } from '../cost/metered-model.ts';
import type { TextPublisher } from './run-text.ts';

/** What a run need not do again. Outcomes are JSON, by `keyText`. */
export interface Inheritance {
  /** Steps and reads that it finished before a restart. */
  finished: ReadonlyMap<string, string>;
  /** Facts from the run that it retries. They are recorded as its own. */
  facts: ReadonlyMap<string, string>;
  answers: Meter['answers'];
  /** A decimal: what it was charged before a restart. */
  charged: string;
}

export const NO_INHERITANCE: Inheritance = {
  finished: new Map(),
  facts: new Map(),
  answers: new Map(),
  charged: '0',
};

/** Where one run writes: the database or, when incognito, memory. A step's writes throw once it has ended. */
export interface RunStore {
  text: TextPublisher;
  start: () => Promise<void>;
  startStep: (key: StepKey) => Promise<void>;
  waitStep: (key: StepKey, waitingFor: string | null) => Promise<void>;
  endStep: (key: StepKey, outcome: StepOutcome<StepResult>) => Promise<void>;
  /** Comes back under its name in `Inheritance.finished`. */
  keepRead: (name: string, journal: string) => Promise<void>;
  /** The same, together with the facts that the read found. */
  keepFacts: (name: string, journal: string, symbol: string, facts: Fact[]) => Promise<void>;
  saveCalls: Meter['save'];
  end: (ending: RunEnding) => Promise<void>;
}
