import { expect, test } from 'vitest';
import { instrumentOf } from '../../../test/support/stub-source.ts';
import { addDays } from '../time/day.ts';
import { isTradingDay, knowsHolidays, lastSessionDay } from './calendar.ts';

const STOCK = instrumentOf('ZETA');
const LONDON = instrumentOf('FERN.L', { currency: 'GBP', timeZone: 'Europe/London' });
const COIN = instrumentOf('BTC-USD', { type: 'CRYPTO', timeZone: 'UTC' });
const DEMO = instrumentOf('ACME.DEMO', { timeZone: 'UTC' });

test.each([
  ['2008-03-21', false, 'an early Good Friday'],
  ['2011-04-22', false, 'a late Good Friday'],
  ['2021-06-18', true, 'Juneteenth before it was kept'],
  ['2022-06-20', false, 'Juneteenth from a Sunday'],
  ['2020-07-03', false, 'Independence Day from a Saturday'],
  ['2021-12-31', true, "the eve of a Saturday's New Year"],
  ['2017-01-02', false, 'New Year from a Sunday'],
  ['2012-10-30', false, 'a special closure'],
  ['2024-10-14', true, 'a bank holiday that the exchange ignores'],
])('New York trades on %s: %s (%s)', (day, trades) => {
  expect(isTradingDay(STOCK, day)).toBe(trades);
});

test.each([
  [2001, 248],
  [2008, 253],
  [2012, 250],
  [2018, 251],
])('New York had, in %i, %i sessions', (year, sessions) => {
  const days = Array.from({ length: 366 }, (_, index) => addDays(`${year}-01-01`, index));
  const open = days.filter((day) => day.startsWith(`${year}`) && isTradingDay(STOCK, day));
  expect(open).toHaveLength(sessions);
});

test.each([
  ['2024-04-01T19:59:59Z', STOCK, '2024-03-28'],
  ['2024-04-01T20:00:00Z', STOCK, '2024-04-01'],
  ['2024-11-29T18:00:00Z', STOCK, '2024-11-29'],
  ['2001-09-17T14:00:00Z', STOCK, '2001-09-10'],
  ['2024-07-04T16:00:00Z', LONDON, '2024-07-04'],
  ['2024-07-07T16:00:00Z', LONDON, '2024-07-05'],
  ['2024-07-07T23:59:59Z', COIN, '2024-07-06'],
  ['2024-12-26T00:00:00Z', DEMO, '2024-12-25'],
])('the last session at %s (%#)', (now, instrument, day) => {
  expect(lastSessionDay(instrument, Date.parse(now))).toBe(day);
});

test('holidays are known for US listings and for what never closes', () => {
  const vix = instrumentOf('^VIX', { type: 'INDEX', timeZone: 'America/Chicago' });
  const toronto = instrumentOf('MAPL.TO', { currency: 'CAD' });
  const future = instrumentOf('GC=F', { type: 'FUTURE' });
  expect([STOCK, vix, COIN, DEMO].filter(knowsHolidays)).toHaveLength(4);
  expect([LONDON, toronto, future].filter(knowsHolidays)).toEqual([]);
});
