import { expect, test } from 'vitest';
import { gainOf, returnOf, totalOf } from './results.ts';

const usd = (amount: `${number}`) => ({ amount, currency: 'USD' });

test('results that cancel out come to nothing, not to a speck with a sign', () => {
  expect(totalOf([usd('0.1'), usd('0.2'), usd('-0.3')])).toEqual(usd('0'));
  expect(gainOf(usd('100000.1'), usd('100000.3'))).toEqual(usd('0.2'));
});

test('a return with no start to measure from is unknown', () => {
  expect(returnOf(usd('200'), usd('150'))).toBe(-0.25);
  expect(returnOf(usd('0'), usd('150'))).toBeNull();
  expect(returnOf(null, usd('150'))).toBeNull();
});
