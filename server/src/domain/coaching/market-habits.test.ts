import { expect, test } from 'vitest';
import {
  CHASER,
  execution,
  PANICKER,
  recordOf,
  SPIKY_BARS,
} from '../../../test/support/habit-traders.ts';
import { ZORVEX } from '../../../test/support/made-up-market.ts';
import type { Execution } from '../trades/trade.ts';
import { profileOf } from './profile.ts';

const findingsOf = (trades: Execution[]) =>
  profileOf(recordOf(trades))
    .habits.filter(({ kind, verdict }) => verdict === 'STANDS_OUT' && kind !== 'DISPOSITION')
    .map(({ finding }) => finding);

/** In each of Zorvex's twenty days, the 10th is at 110 and the 19th at 90. */
function inEachCycle(tripsOf: (cycle: number) => [buyOn: number, sellOn: number][]): Execution[] {
  return SPIKY_BARS.flatMap(({ date, close }, index) =>
    tripsOf(Math.floor(index / 20)).flatMap((days) => {
      const side = (['BUY', 'SELL'] as const)[days.indexOf(index % 20)];
      return side ? execution(ZORVEX.symbol, side, close, `${date}T19:00Z`) : [];
    }),
  );
}

test('a chaser is told how many buys followed a rise, and how many would by chance', () => {
  expect(findingsOf(CHASER)).toEqual([
    expect.stringMatching(/^18 of your 18 buys \(100%\) followed a sharp .*rise, against \d+% by/u),
  ]);
});

test('who buys after falls as often as after rises chases nothing', () => {
  // The 11th day falls back from 110.
  const eitherWay = inEachCycle((cycle) => [[10 + (cycle % 2), 14]]);
  expect(findingsOf(eitherWay)).toEqual([]);
});

test('selling into falls is found whether the holding time varies or not', () => {
  const varying = inEachCycle((cycle) => [[12 + (cycle % 7), 19]]);
  for (const trades of [varying, PANICKER])
    expect(findingsOf(trades)).toEqual([expect.stringMatching(/^18 of your 18 sales .* fall/u)]);
});

test('a stop with a target is no panic', () => {
  const bracket = inEachCycle((cycle) => [
    [3 + (cycle % 7), 10],
    [12 + (cycle % 7), 19],
  ]);
  expect(findingsOf(bracket)).toEqual([]);
  const panic = profileOf(recordOf(bracket)).habits.find(({ kind }) => kind === 'PANIC_SELL');
  expect(panic?.definition).toContain('Sales at your usual stop are left out.');
});

test('a day trader who sells only once the price has dropped is found', () => {
  const dumped = SPIKY_BARS.filter((_, index) => index % 20 === 5).flatMap(({ date }) => [
    execution(ZORVEX.symbol, 'BUY', 100, `${date}T15:00Z`),
    execution(ZORVEX.symbol, 'SELL', 95, `${date}T17:00Z`),
  ]);
  expect(findingsOf(dumped)).toEqual([expect.stringMatching(/^18 of your 18 same-day sales/u)]);
});

const fomoOf = (trades: Parameters<typeof recordOf>[0]) =>
  profileOf(recordOf(trades)).habits.find(({ kind }) => kind === 'FOMO_BUY');

test('who buys the day after a rise is found, and the cost is that of the buys counted', () => {
  // The 11th day is no rise by the tag's rule, and the buys of the 10th are left out of the count.
  const late = fomoOf(inEachCycle((cycle) => [cycle % 6 === 0 ? [10, 14] : [11, 19]]));
  expect(late).toMatchObject({
    verdict: 'STANDS_OUT',
    finding: expect.stringMatching(/^15 of your 18 buys .* a sharp rise on the day before,/u),
    count: 15,
    cost: [{ amount: '1500' }],
  });
  expect(late?.trades).toHaveLength(15);
});

test("agreeing with a tag changes nothing, and a tag of the trader's own is named", () => {
  const trades = inEachCycle((cycle) => [cycle % 2 === 1 ? [0, 4] : [6, 8]]);
  const tagging = (fits: (index: number) => boolean) =>
    trades.map((trade, index) =>
      trade.side === 'BUY' && fits(index) ? { ...trade, own: { tag: 'FOMO_BUY' as const } } : trade,
    );
  const byRule = recordOf(trades).trades.map(({ emotionalTag }) => emotionalTag === 'FOMO_BUY');
  expect(byRule).toContain(true);
  const untouched = fomoOf(trades)?.finding;
  expect(fomoOf(tagging((index) => byRule[index] ?? false))?.finding).toBe(untouched);
  expect(fomoOf(tagging(() => true))?.finding).toContain('(9 of them by your own tag)');
});
