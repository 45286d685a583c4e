import { describe, expect, it } from 'vitest';
import { createFolderSource } from '../../src/adapters/folder/folder-source.ts';
import { isTradingDay } from '../../src/domain/market/calendar.ts';
import { addDays, daysBetween } from '../../src/domain/time/day.ts';
import { knownHistory, marketOver } from '../support/market-over.ts';
import { lacksSharedData, sharedPath } from '../support/shared-data.ts';

describe.skipIf(lacksSharedData('the real calendar'))('the real calendar', () => {
  it('has a trading day for each bar of SPY, and no other', async () => {
    const market = marketOver(createFolderSource(sharedPath('market')));
    const { instrument, bars } = (await knownHistory(market, 'SPY')).value;
    const dates = bars.map((bar) => bar.date);
    const [first = '', last = ''] = [dates[0], dates.at(-1)];
    const days = Array.from({ length: daysBetween(first, last) + 1 }, (_, n) => addDays(first, n));
    expect(dates.length).toBeGreaterThan(1250);
    expect(days.filter((day) => isTradingDay(instrument, day))).toEqual(dates);
  });
});
