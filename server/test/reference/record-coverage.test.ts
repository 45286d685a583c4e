import { expect, test } from 'vitest';
import { trials } from '../simulation/luck.ts';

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
