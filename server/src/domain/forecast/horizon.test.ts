import { describe, expect, it } from 'vitest';
import { KESTREL } from '../../../test/support/decision-market.ts';
import { horizonOf } from './horizon.ts';

describe('the horizon', () => {
  it.each([
    ['DAY', 'during a Friday session', '2024-03-15T15:00:00Z', '2024-03-15'],
    ['DAY', 'after a Friday close', '2024-03-15T21:00:00Z', '2024-03-18'],
    ['WEEK', 'on a Sunday', '2024-03-17T15:00:00Z', '2024-03-22'],
    ['MONTH', 'after a Friday close', '2024-03-01T22:00:00Z', '2024-04-01'],
  ] as const)('of a %s, %s at %s, ends on %s', (outlook, _, time, endsOn) => {
    expect(horizonOf(KESTREL, outlook, Date.parse(time)).endsOn).toBe(endsOn);
  });

  it('counts the weekend for a coin', () => {
    const coin = { ...KESTREL, type: 'CRYPTO', timeZone: 'UTC' } as const;
    expect(horizonOf(coin, 'WEEK', Date.parse('2024-03-15T15:00:00Z')).endsOn).toBe('2024-03-19');
  });
});
