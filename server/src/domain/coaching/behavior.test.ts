import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { buy, dollars, sell } from '../../../test/support/explained-move.ts';
import { behaviorOf } from './behavior.ts';

const PANIC = { emotionalTag: 'PANIC_SELL', newsContext: 'Zorvex cuts its outlook' } as const;

const RECORD = [
  sell('2024-01-02', '-50', PANIC),
  buy('2024-01-03', { emotionalTag: 'REVENGE_TRADE' }),
  sell('2024-01-10', '-80', PANIC),
  buy('2024-02-01'),
  sell('2024-02-10', '-200', PANIC),
  sell('2024-03-01', '-300'),
  sell('2024-04-01', '120.10'),
  sell('2024-05-01', '0'),
];

describe('a trader’s behavior', () => {
  it('is measured from their closing trades', () => {
    expect(behaviorOf(RECORD)).toEqual({
      tradeCount: 8,
      closedCount: 6,
      realizedPnl: [dollars('-509.9')],
      winRate: 1 / 6,
      revengeTradeProbability: 1 / 4,
      panicSellThreshold: 0.08,
      averageLossAfterNews: (0.05 + 0.08 + 0.2) / 3,
      drawdownThreshold: 0.3,
    });
  });

  it('is the same when the trades come newest first', () => {
    expect(behaviorOf(RECORD.toReversed())).toEqual(behaviorOf(RECORD));
  });

  it('has no rates from two cases', () => {
    const { tradeCount, closedCount, realizedPnl, ...rates } = behaviorOf(RECORD.slice(0, 4));
    expect([tradeCount, closedCount, realizedPnl]).toEqual([4, 2, [dollars('-130')]]);
    expect(Object.values(rates)).toEqual([null, null, null, null, null]);
  });

  it('counts demo trades only for a trader who has no others', () => {
    const practice = sell('2024-01-05', '999', { symbol: 'ACME.DEMO' });
    expect(behaviorOf([practice]).realizedPnl).toEqual([dollars('999')]);
    expect(behaviorOf([practice, ...RECORD])).toEqual(behaviorOf(RECORD));
  });

  it('keeps currencies apart, and sizes no loss whose cost is in another or unknown', () => {
    const behavior = behaviorOf([
      sell('2024-01-02', '0', { pnl: { amount: '-7', currency: 'EUR' } }),
      sell('2024-01-03', '-1', { entryPrice: null }),
      sell('2024-01-04', '-1', { entryPrice: dollars('0') }),
      sell('2024-01-05', '-1'),
    ]);
    expect(behavior.realizedPnl).toEqual([{ amount: '-7', currency: 'EUR' }, dollars('-3')]);
    expect(behavior.drawdownThreshold).toBeNull();
  });

  it('adds any results without losing a digit', () => {
    const units = fc.array(fc.bigInt(-(10n ** 24n), 10n ** 24n), { minLength: 1 });
    const property = fc.property(units, (amounts) => {
      const total = amounts.reduce((sum, amount) => sum + amount);
      const trades = [...amounts, 1n - total].map((amount) => sell('2024-01-02', `${amount}e-8`));
      expect(behaviorOf(trades).realizedPnl).toEqual([dollars('0.00000001')]);
    });
    fc.assert(property, { seed: 1 });
  });
});
