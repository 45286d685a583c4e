import { expect, test } from 'vitest';
import { scanRevises } from './revision.ts';

const TRADING = { change: -0.08, benchmarkChange: 0.002, isAnomaly: true, unfinished: true };
const CLOSED = { ...TRADING, unfinished: false };

test('during the session only a whole point revises a move, and the close always does', () => {
  expect(scanRevises(TRADING, { ...TRADING, change: -0.088 })).toBe(false);
  expect(scanRevises(TRADING, { ...TRADING, change: -0.091 })).toBe(true);
  expect(scanRevises(TRADING, CLOSED)).toBe(true);
});

test('a closed day is revised by a correction, and never by a look that knows less', () => {
  expect(scanRevises(CLOSED, CLOSED)).toBe(false);
  expect(scanRevises(CLOSED, { ...CLOSED, change: -0.081 })).toBe(true);
  expect(scanRevises({ ...CLOSED, benchmarkChange: null }, CLOSED)).toBe(true);
  expect(scanRevises(CLOSED, { ...CLOSED, benchmarkChange: null, isAnomaly: false })).toBe(false);
  expect(scanRevises(CLOSED, { ...TRADING, change: -0.02 })).toBe(false);
});
