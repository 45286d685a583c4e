import type { StepOutcome } from '../../ports/run-recorder.ts';

/** Postgres refuses NUL and lone surrogates, and a vendor's text can hold either. */
function storable(_key: string, value: unknown): unknown {
  return typeof value === 'string'
    ? value.replaceAll('\0', '').replaceAll(/\p{Surrogate}/gu, '\uFFFD')
    : value;
}

export function toJournal(outcome: StepOutcome<unknown>): string {
  return JSON.stringify(outcome, storable);
}

export function fromJournal<Result>(entry: string): StepOutcome<Result> {
  // oxlint-disable-next-line typescript/no-unsafe-return -- only the same step wrote this entry, from the same type.
  return JSON.parse(entry);
}
