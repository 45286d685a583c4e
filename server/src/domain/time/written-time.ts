import { DateTime } from 'luxon';
import { InvalidInputError } from '../failures/refusals.ts';
import type { Day } from './day.ts';
import { SECOND_MS, type Instant } from './instant.ts';

/** In seconds this is the year 5138, and in milliseconds 1973. */
const FIRST_MILLISECONDS = 1e11;

/** `day` is set where only a date was written, and `at` is then its midnight in UTC. */
export interface WrittenTime {
  at: Instant;
  day: Day | null;
}

/** ISO 8601, Alpha Vantage's `20230525T1330`, or Unix time. A time with no zone is in UTC. */
export function writtenTime(name: string, given: string | number): WrittenTime {
  const text = String(given).trim();
  if (/^\d{9,13}(?:\.\d+)?$/u.test(text)) {
    const count = Number(text);
    return { at: Math.round(count < FIRST_MILLISECONDS ? count * SECOND_MS : count), day: null };
  }
  const time = DateTime.fromISO(text.replace(' ', 'T'), { zone: 'UTC' });
  // Without a whole date in front, ISO 8601 reads a time of today.
  if (!time.isValid || !/^\d{4}-?\d\d-?\d\d(?:$|[T ])/u.test(text)) {
    throw new InvalidInputError(
      `${name} cannot be ${JSON.stringify(text)}. Give a time such as 2023-05-25, 2023-05-25T13:30:00Z or 20230525T1330.`,
    );
  }
  return { at: time.toMillis(), day: /[T ]/u.test(text) ? null : time.toISODate() };
}
