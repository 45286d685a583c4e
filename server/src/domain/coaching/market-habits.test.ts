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
});

test('a day trader who sells only once the price has dropped is found', () => {
  const dumped = SPIKY_BARS.filter((_, index) => index % 20 === 5).flatMap(({ date }) => [
    execution(ZORVEX.symbol, 'BUY', 100, `${date}T15:00Z`),
    execution(ZORVEX.symbol, 'SELL', 95, `${date}T17:00Z`),
  ]);
  expect(findingsOf(dumped)).toEqual([expect.stringMatching(/^18 of your 18 same-day sales/u)]);
});
