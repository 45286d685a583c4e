import { expect, test } from 'vitest';
import { formatAge, formatDay } from './dates.ts';

test('a trading day is the same date in any reader’s zone', () => {
  expect(formatDay('2023-05-25')).toBe('May 25, 2023');
});

test('a fact’s age is counted back from the run’s time, not from today', () => {
  const asOf = '2023-05-25T20:00:00Z';
  expect(formatAge(asOf, asOf)).toBe('current');
  expect(formatAge('2023-05-25T19:15:00Z', asOf)).toBe('45 min old');
  expect(formatAge('2023-05-24T20:00:00Z', asOf)).toBe('24 h old');
  expect(formatAge('2023-05-15T12:00:00Z', asOf)).toBe('10 days old');
});
