import { describe, expect, it } from 'vitest';
import { pickCandidates } from './candidates.ts';
import { inOrderingTurn, skipOfCall } from './order-rules.ts';
import { pauseForAccount } from './pauses.ts';
import { isMissed, lastTurn, nextTurn } from './schedule.ts';
import { failuresAfter } from './session.ts';

describe('the schedule', () => {
  const real = { simulated: false, intervalMinutes: 180 };

  it.each([
    ['before the open', '2024-06-03T12:00Z', '2024-06-03T14:00Z'],
    ['after the first turn', '2024-06-03T14:00Z', '2024-06-03T17:00Z'],
    ['on Friday afternoon', '2024-06-07T17:00Z', '2024-06-10T14:00Z'],
    ['on the eve of Thanksgiving', '2024-11-27T20:00Z', '2024-11-29T15:00Z'],
    ['on a half day', '2024-11-29T15:00Z', '2024-12-02T15:00Z'],
    ['as the clocks go back', '2024-11-01T20:00Z', '2024-11-04T15:00Z'],
  ])('%s, next comes at the right time', (_when, now, next) => {
    expect(nextTurn(real, Date.parse(now))).toBe(Date.parse(next));
  });

  it("misses Friday's turn on Saturday, while the demo market has one every day", () => {
    const saturday = Date.parse('2024-06-08T04:00Z');
    const turn = lastTurn(real, saturday);
    expect(turn).toBe(Date.parse('2024-06-07T17:00Z'));
    expect(isMissed(false, turn, saturday)).toBe(true);
    expect(lastTurn({ ...real, simulated: true }, saturday)).toBe(Date.parse('2024-06-08T03:30Z'));
  });
});

describe('the picks', () => {
  const ranking = ['A', 'B', 'C', 'D', 'E'].map((symbol, index) => ({ symbol, rank: index + 1 }));
  function pick(held: string[], cooling: string[]) {
    const terms = { held: new Set(held), cooling: new Set(cooling), count: 2 };
    const { picked, heldOut } = pickCandidates(ranking, terms);
    return [
      ...picked.map((one) => `${one.symbol} ${one.origin}`),
      ...heldOut.map((one) => one.symbol),
    ];
  }

  it('give no place to a held name, and go down the ranking past a cooling one', () => {
    expect(pick(['A'], ['B'])).toEqual(['C DISCOVERED', 'D DISCOVERED', 'B']);
  });

  it('are backfilled from the top only as far as fresh names run short', () => {
    expect(pick([], ['A', 'B', 'C', 'D'])).toEqual(['E DISCOVERED', 'A BACKFILLED', 'B']);
  });
});

it('sells before the surest buy, and bars only buys below the bar', () => {
  const [weak, sure, sale] = [
    { finalAction: 'BUY', confidence: 0.59 },
    { finalAction: 'BUY', confidence: 0.6 },
    { finalAction: 'SELL', confidence: 0.1 },
  ] as const;
  expect(inOrderingTurn([weak, sure, sale])).toEqual([sale, sure, weak]);
  expect(
    [weak, sure, sale].map((call) => skipOfCall({ ...call, overrides: [] }, 0.6)?.skip),
  ).toEqual(['LOW_CONFIDENCE', undefined, undefined]);
});

it('explains a HOLD only where the risk gate made it one', () => {
  const hold = { finalAction: 'HOLD', confidence: 0.7 } as const;
  expect(skipOfCall({ ...hold, overrides: [] }, 0.6)).toEqual({ skip: 'HOLD', message: null });
  expect(skipOfCall({ ...hold, overrides: ['No cash is left.'] }, 0.6)?.message).toBe(
    'The risk gate overrode it. No cash is left.',
  );
});

it('pauses at the drawdown limit and not a cent before, with its figures', () => {
  const account = { peak: '110000', maxDrawdown: 0.1, drift: [] };
  expect(pauseForAccount({ ...account, equity: '99000.01' })).toBeNull();
  expect(pauseForAccount({ ...account, equity: '99000' })?.message).toMatch(
    /^Equity is 99,000.00 USD, 10% below its peak of 110,000.00 USD/,
  );
});

it('counts a session that ran too long as a failure, and one that the trader stopped as nothing', () => {
  expect(failuresAfter(1, { status: 'CANCELLED', reason: '', overdue: true })).toBe(2);
  expect(failuresAfter(1, { status: 'CANCELLED', reason: '' })).toBe(1);
  expect(failuresAfter(2, { status: 'COMPLETED', reason: null })).toBe(0);
});
