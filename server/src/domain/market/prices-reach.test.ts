import { expect, test } from 'vitest';
import { instrumentOf } from '../../../test/support/stub-source.ts';
import { pricesReach } from './prices-reach.ts';

test.each([
  ['2024-03-28', false, '2024-04-01T13:29Z', true],
  ['2024-03-28', false, '2024-04-01T13:30Z', false],
  ['2024-04-01', true, '2024-04-01T19:59Z', true],
  ['2024-04-01', true, '2024-04-01T20:00Z', false],
  ['2024-04-01', false, '2024-04-01T20:00Z', true],
  ['2024-04-01', true, '2020-01-02T21:30Z', true],
])('a bar of %s (unfinished: %s) reaches %s: %s', (date, unfinished, now, reaches) => {
  expect(pricesReach(instrumentOf('ZETA'), { date, unfinished }, Date.parse(now))).toBe(reaches);
});
