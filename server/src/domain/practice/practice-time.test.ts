import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { marketTimeAt, MAX_RUN_ON_MS, moveFrom, stepFrom } from './practice-time.ts';

test.each([
  ['2024-03-09T21:00:00.000Z', 'DAY', '2024-03-10T21:00:00.000Z'],
  ['2024-02-26T21:00:00.000Z', 'WEEK', '2024-03-04T21:00:00.000Z'],
  ['2024-01-31T21:00:00.000Z', 'MONTH', '2024-02-29T21:00:00.000Z'],
] as const)('from %s, a %s is %s, which must not be in the future', (from, step, to) => {
  expect(stepFrom(Date.parse(from), step, Date.parse(to))).toBe(Date.parse(to));
  expect(() => stepFrom(Date.parse(from), step, Date.parse(to) - 1)).toThrow('real time');
});

test('a restart is no earlier than any time shown before it, and at most the run-on later', () => {
  const wait = fc.nat(4 * MAX_RUN_ON_MS);
  fc.assert(
    fc.property(wait, wait, (alive, down) => {
      const mark = { position: 1000, markedAt: 5000 };
      const shown = marketTimeAt(mark, mark.markedAt + alive);
      const aged = marketTimeAt(mark, mark.markedAt + alive + down) - shown;
      expect(aged).toBeGreaterThanOrEqual(0);
      expect(aged).toBeLessThanOrEqual(Math.min(down, MAX_RUN_ON_MS));
    }),
    { seed: 4 },
  );
});

test('the clock goes to an instant, but neither back nor past the real time', () => {
  expect(moveFrom(10, 20, 20)).toBe(20);
  expect(() => moveFrom(10, 9, 20)).toThrow('never goes back');
  expect(() => moveFrom(10, 21, 20)).toThrow('real time');
});
