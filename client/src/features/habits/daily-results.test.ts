import { expect, test } from 'vitest';
import { dailyResults, deepestFall, weeksOf } from './daily-results.ts';

const day = (date: string, amount: `${number}`, currency = 'USD') => ({
  date,
  count: 1,
  pnl: [{ amount, currency }],
});

test('the running total keeps to one currency, and a first loss is a fall from zero', () => {
  const days = dailyResults(
    [
      day('2024-01-02', '-30'),
      day('2024-01-03', '900', 'EUR'),
      day('2024-01-04', '50'),
      day('2024-01-05', '-25'),
    ],
    'USD',
  );
  expect(days.map(({ total }) => total)).toEqual([-30, 20, -5]);
  expect(deepestFall(days)).toBe(30);
});

test('a month takes four to six weeks, each from Monday', () => {
  expect(weeksOf('2021-02')).toHaveLength(4);
  const september = weeksOf('2024-09');
  expect(september[0]).toEqual([...Array.from({ length: 6 }, () => null), '2024-09-01']);
  expect(september[5]?.[0]).toBe('2024-09-30');
});
