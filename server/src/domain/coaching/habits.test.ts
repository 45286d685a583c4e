import { describe, expect, it } from 'vitest';
import { buy, dollars, sell } from '../../../test/support/explained-move.ts';
import type { Trade } from '../trades/trade.ts';
import { habitsAtRisk } from './habits.ts';

const RISE = { date: '2024-06-03', change: 0.1 };
const FALL = { date: '2024-06-03', change: -0.1 };

function twice(emotionalTag: Trade['emotionalTag'], pnl: string): Trade[] {
  return ['01', '02'].flatMap((month) => [
    buy(`2024-${month}-05`, { emotionalTag }),
    sell(`2024-${month}-20`, pnl),
  ]);
}

function avengerAfter(...latest: Trade[]) {
  return habitsAtRisk([...twice('REVENGE_TRADE', '-10'), ...latest], RISE).map(({ tag }) => tag);
}

describe('a warning', () => {
  it('is for FOMO buys on a rise, with what their shares went on to lose', () => {
    const trades = [
      ...twice('FOMO_BUY', '-40.25'),
      buy('2024-03-01', { emotionalTag: 'FOMO_BUY' }),
    ];
    expect(habitsAtRisk(trades, RISE)).toMatchObject([
      { tag: 'FOMO_BUY', count: 3, settledCount: 2, tradeCount: 5, result: [dollars('-80.5')] },
    ]);
    expect(habitsAtRisk(trades, FALL)).toEqual([]);
  });

  it('is for panic sells on a fall', () => {
    const trades = ['01', '02'].map((month) =>
      sell(`2024-${month}-20`, '-30', { emotionalTag: 'PANIC_SELL' }),
    );
    expect(habitsAtRisk(trades, FALL)).toMatchObject([
      { tag: 'PANIC_SELL', result: [dollars('-60')] },
    ]);
    expect(habitsAtRisk(trades, RISE)).toEqual([]);
  });

  it('is for revenge only while the last result is a fresh loss', () => {
    expect(avengerAfter(sell('2024-05-31', '-5'))).toEqual(['REVENGE_TRADE']);
    expect(avengerAfter(sell('2024-05-30', '-5'))).toEqual([]);
    expect(avengerAfter(sell('2024-05-31', '-5'), sell('2024-06-01', '9'))).toEqual([]);
  });

  it('is not given for one slip, a rare one, or a habit that has paid', () => {
    const losing = twice('FOMO_BUY', '-10');
    const routine = Array.from({ length: 40 }, () => buy('2024-04-01'));
    expect(habitsAtRisk(losing.slice(0, 2), RISE)).toEqual([]);
    expect(habitsAtRisk([...losing, ...routine], RISE)).toEqual([]);
    expect(habitsAtRisk(twice('FOMO_BUY', '10'), RISE)).toEqual([]);
  });

  it('knows nothing later than the move’s day', () => {
    const trades = twice('FOMO_BUY', '-10');
    expect(habitsAtRisk(trades, { ...RISE, date: '2024-02-04' })).toEqual([]);
    expect(habitsAtRisk(trades, { ...RISE, date: '2024-02-05' })).toMatchObject([
      { count: 2, result: [dollars('-10')] },
    ]);
  });
});
