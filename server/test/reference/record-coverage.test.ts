import { mean } from 'simple-statistics';
import { expect, test } from 'vitest';
import { addDays } from '../../src/domain/time/day.ts';
import { meanOf } from '../../src/domain/track-record/estimate.ts';
import { evidenceOf } from '../../src/domain/track-record/evidence.ts';
import { luckyCalls, trials } from '../simulation/luck.ts';

test('with no skill, overlapping calls on one sector get intervals that hold about 95 times in 100', () => {
  const results = trials({ label: '', symbols: 8, dates: 70, step: 7, together: 0.4 }, 300);
  const share = (key: keyof (typeof results)[number]) =>
    results.filter((result) => result[key]).length / results.length;
  for (const key of ['alphaHeld', 'hitRateHeld'] as const) {
    expect(share(key)).toBeGreaterThan(0.91);
    expect(share(key)).toBeLessThan(0.99);
  }
  expect(share('naiveHeld')).toBeLessThan(0.6);
});

test.each(['losers', 'winners'] as const)('analysing only %s again earns no alpha', (repeats) => {
  const results = trials({ label: '', symbols: 10, dates: 20, step: 63, together: 0, repeats }, 40);
  expect(Math.abs(mean(results.map(({ alpha }) => alpha)))).toBeLessThan(0.003);
});

test('the independent count of 53 unrelated stocks grows steadily with the weeks', () => {
  const calls = luckyCalls({ label: '', symbols: 53, dates: 48, step: 5, together: 0 }, 0);
  const counts = [14, 18, 22, 26, 31, 36, 41, 48].map((weeks) => {
    const soFar = calls.filter(({ entryDate }) => entryDate < addDays('2021-01-01', weeks * 5));
    return meanOf(evidenceOf(soFar), ({ alpha }) => alpha).independent;
  });
  const growth = counts.slice(1).map((count, index) => count / (counts[index] ?? NaN));
  expect(Math.min(...growth)).toBeGreaterThan(1);
  expect(Math.max(...growth)).toBeLessThan(2.5);
});
