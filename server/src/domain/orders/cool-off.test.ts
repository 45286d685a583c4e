import { describe, expect, it } from 'vitest';
import { buy, sell } from '../../../test/support/explained-move.ts';
import type { Trade } from '../trades/trade.ts';
import { coolOffAt, coolOffReason } from './cool-off.ts';

const at = (time: string, day = '2024-06-03') => Date.parse(`${day}T${time}Z`);
const closed = (time: string, pnl: string) => sell('2024-06-03', pnl, { executedAt: at(time) });

function reasonAt(now: number, trades: Trade[], minutes = 60) {
  const coolOff = coolOffAt(trades, { minutes, timeZone: 'Europe/Berlin' }, now);
  return coolOff && coolOffReason(coolOff);
}

describe('a cool-off', () => {
  it("runs from the last loss, whatever came after it, and is told in the trader's zone", () => {
    const trades = [closed('13:50', '-5'), closed('14:00:20', '-1240'), closed('14:10', '9000')];
    expect(reasonAt(at('14:30'), [...trades, buy('2024-06-03')])).toBe(
      'you lost 1,240.00 USD on ZVX at 16:00 on 2024-06-03, and your rule is no buy for 60 minutes after a loss. It ends at 17:01 on 2024-06-03 (Europe/Berlin)',
    );
  });

  it('begins at the loss, and is over when its minutes have passed', () => {
    const inForce = ['13:59:59', '14:00', '14:59:59', '15:00'].map(
      (time) => reasonAt(at(time), [closed('14:00', '-1')]) !== null,
    );
    expect(inForce).toEqual([false, true, true, false]);
  });

  it('is not set off by a gain, or by breaking even', () => {
    expect(reasonAt(at('14:30'), [closed('14:00', '0'), closed('14:01', '3')])).toBeNull();
  });

  it('counts a loss with no time from the start of its day', () => {
    const trades = [sell('2024-06-03', '-5')];
    expect(reasonAt(at('14:00'), trades)).toBeNull();
    expect(reasonAt(at('14:00', '2024-06-09'), trades, 7 * 24 * 60)).toMatch(
      /on ZVX on 2024-06-03, .* ends at 00:00 on 2024-06-10/,
    );
  });
});
