import { expect, it } from 'vitest';
import { MINUTE_MS } from '../time/instant.ts';
import { parseQuotas, quotasAsText, quotaUse, type Quota } from './quota.ts';
import { VENDORS } from './vendors.ts';
import { keyRemover } from './without-key.ts';

it("reads each vendor's quotas back from their text, and a plan in any order", () => {
  for (const { quotas } of Object.values(VENDORS)) {
    expect(parseQuotas(quotasAsText(quotas))).toEqual(quotas);
  }
  expect(quotasAsText(parseQuotas('5000/Day, 75 / minute') ?? [])).toBe('75/minute,5000/day');
});

it.each(['', '25', '0/day', '1.5/day', '5/week', '5/day,6/day', '5/day,', '1000000/day'])(
  '%j is no quota',
  (text) => expect(parseQuotas(text)).toBeNull(),
);

it('lets no minute hold more than its limit, wherever the minute begins', () => {
  const quota: Quota = { limit: 7, period: 'MINUTE' };
  const spent: number[] = [];
  for (let now = 0; now < 30 * MINUTE_MS; now += 700) {
    if (quotaUse(quota, spent, now).remaining > 0) spent.push(now);
  }
  const spans = spent.slice(quota.limit).map((at, index) => at - (spent[index] ?? 0));
  expect(Math.min(...spans)).toBeGreaterThanOrEqual(MINUTE_MS);
  expect(Math.max(...spans)).toBeLessThan(MINUTE_MS + 700);
});

it('frees a lowered limit only once enough has lapsed', () => {
  const use = quotaUse({ limit: 2, period: 'MINUTE' }, [10, 20, 30, 40], 50);
  expect(use).toMatchObject({ remaining: 0, resetsAt: 30 + MINUTE_MS });
});

it('takes a short key out only where it stands alone', () => {
  expect(keyRemover('demo')('apikey=demo, a democrat')).toBe('apikey=[key], a democrat');
});
