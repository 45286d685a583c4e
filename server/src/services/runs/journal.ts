import { storable } from '../../domain/text/outside-text.ts';
import type { StepOutcome } from '../../ports/run-recorder.ts';

/** Begins the name of each read whose facts a retry can take over. */
export const GATHERED = 'gathered';

export function toJournal(outcome: StepOutcome<unknown>): string {
  return JSON.stringify(outcome, (_key, value: unknown) =>
    typeof value === 'string' ? storable(value) : value,
  );
}

export function fromJournal<Result>(entry: string): StepOutcome<Result> {
  // oxlint-disable-next-line typescript/no-unsafe-return -- only the same step wrote this entry, from the same type.
  return JSON.parse(entry);
}
