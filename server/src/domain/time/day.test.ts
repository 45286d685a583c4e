import { expect, test } from 'vitest';
import { mondayOf } from './day.ts';

test('a week runs from Monday to Sunday, across a new year', () => {
  expect(['2024-12-29', '2024-12-30', '2025-01-05'].map(mondayOf)).toEqual([
    '2024-12-23',
    '2024-12-30',
    '2024-12-30',
  ]);
});
