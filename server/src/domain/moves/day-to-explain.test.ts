import { expect, it } from 'vitest';
import { historyOf, MOVE_DAY, ZORVEX } from '../../../test/support/made-up-market.ts';
import { InvalidInputError } from '../failures/refusals.ts';
import { dayToExplain } from './day-to-explain.ts';

const history = historyOf(ZORVEX, [0.01, 0.01, 0.01]);
/** Still the 18th in New York. */
const NOW = Date.parse('2024-09-19T02:00Z');

it('takes a trading day as given, and the latest by default', () => {
  expect(dayToExplain(history, '2024-09-13', NOW)).toBe('2024-09-13');
  expect(dayToExplain(history, null, NOW)).toBe(MOVE_DAY);
});

it.each([
  ['2024-09-19', 'in the future'],
  ['2024-09-14', 'nearest trading days are 2024-09-13 and 2024-09-16'],
  ['2024-09-11', 'no close before it'],
  ['2020-01-06', 'prices begin, on 2024-09-11'],
  ['2024-09-17', 'prices end on 2024-09-16'],
])('refuses %s and says why', (date, cause) => {
  expect(() => dayToExplain(history, date, NOW)).toThrow(InvalidInputError);
  expect(() => dayToExplain(history, date, NOW)).toThrow(cause);
});

it('refuses a listing on its first day', () => {
  expect(() => dayToExplain(historyOf(ZORVEX, []), null, NOW)).toThrow('fewer than two days');
});
