import { describe, expect, it } from 'vitest';
import { dollars, explainedMove } from '../../../test/support/explained-move.ts';
import {
  avenger,
  CHASER,
  execution,
  PANICKER,
  recordOf,
  roundTrip,
} from '../../../test/support/habit-traders.ts';
import { addDays } from '../time/day.ts';
import type { Execution } from '../trades/trade.ts';
import { habitsAtRisk } from './habits.ts';
import type { Stake } from './position.ts';
import { profileOf } from './profile.ts';

function atRisk(trades: Execution[], change: number, stakes: Stake[] = []) {
  const { move } = explainedMove({ statistics: { date: '2024-06-03', change, close: 90 } });
  return habitsAtRisk(profileOf(recordOf(trades)), move, stakes).map(({ kind }) => kind);
}

describe('a warning on a move', () => {
  it('is for FOMO buys on a rise, and for panic sells on a fall', () => {
    expect([atRisk(CHASER, 0.1), atRisk(CHASER, -0.1)]).toEqual([['FOMO_BUY'], []]);
    expect([atRisk(PANICKER, 0.1), atRisk(PANICKER, -0.1)]).toEqual([[], ['PANIC_SELL']]);
  });

  it('is not for a few slips', () => {
    expect(atRisk(CHASER.slice(0, 6), 0.1)).toEqual([]);
  });

  it('is for revenge only while the last result is a fresh loss', () => {
    const after = (...latest: Execution[]) => atRisk([...avenger(), ...latest], 0.1);
    const friday = roundTrip('2024-05-31T15:00Z', -5);
    expect(after(...friday)).toEqual(['REVENGE_TRADE']);
    expect(after(...roundTrip('2024-05-30T15:00Z', -5))).toEqual([]);
    expect(after(...friday, ...roundTrip('2024-06-03T15:00Z', 9))).toEqual([]);
  });

  it('is for holding on to losers only when the move deepens a loss', () => {
    const clinger = Array.from({ length: 40 }, (_, index) => {
      const day = addDays('2021-01-04', index * 28);
      const [price, days] = index % 2 === 0 ? [101, 1] : [80, 22];
      return [
        execution('PAST', 'BUY', 100, `${day}T15:00Z`),
        execution('PAST', 'SELL', price, `${addDays(day, days)}T15:00Z`),
      ];
    }).flat();
    const bought = (cost: string): Stake[] => [
      { place: 'paper', quantity: '10', cost: dollars(cost) },
    ];
    expect(atRisk(clinger, -0.1, bought('1000'))).toEqual(['DISPOSITION']);
    expect(atRisk(clinger, -0.1, bought('800'))).toEqual([]);
    expect(atRisk(clinger, 0.1, bought('1000'))).toEqual([]);
    expect(atRisk(clinger, -0.1)).toEqual([]);
  });
});
