import { expect, test } from 'vitest';
import { typedFigure } from './typed-figure.ts';

test.each([
  ['1,000', '1000'],
  [' 1,250.50 ', '1250.5'],
  ['.5', '0.5'],
  ['-0.07', '-0.07'],
  ['-0.00', '0'],
  ['1,5', null],
  ['0,500', null],
  ['1.000,5', null],
  ['-.', null],
  ['', null],
])('%j is %j', (typed, figure) => {
  expect(typedFigure(typed)).toBe(figure);
});
