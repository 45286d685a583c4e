import { expect, test } from 'vitest';
import { withReplacement } from './replacement.ts';

const offer = { start: 9, end: 11, text: '5%', replacement: '12.3%' };

test('only the figure at fault is replaced', () => {
  expect(withReplacement('5%? No: +5% today', offer)).toBe('5%? No: +12.3% today');
});

test('an offer lapses when typing has moved its figure', () => {
  expect(withReplacement('5%? Oh no: +5% today', offer)).toBeNull();
});
