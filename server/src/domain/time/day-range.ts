import { InvalidInputError } from '../failures/refusals.ts';
import type { Day } from './day.ts';

/** Both ends are included. */
export interface DayRange {
  from: Day;
  to: Day;
}

export function checkRange({ from, to }: DayRange): void {
  if (from > to)
    throw new InvalidInputError(`The range starts on ${from}, after it ends on ${to}.`);
}
