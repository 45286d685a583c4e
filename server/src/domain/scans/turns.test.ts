import { expect, test } from 'vitest';
import type { Instrument } from '../market/instrument.ts';
import { presumedInstrument } from '../market/symbol-terms.ts';
import { planSchedule, turnsAround } from './turns.ts';

const APPLE = presumedInstrument('AAPL');
const TOYOTA = { ...presumedInstrument('7203.T'), currency: 'JPY' };
const COIN: Instrument = { ...presumedInstrument('BTC-USD'), type: 'CRYPTO', timeZone: 'UTC' };
const at = (time: string) => Date.parse(`${time}Z`);

test.each([
  ['during the session', APPLE, '2025-06-03T15:05', '2025-06-03T15:00', '2025-06-03T15:15'],
  ['just after the close', APPLE, '2025-06-03T20:05', '2025-06-03T19:45', '2025-06-03T20:20'],
  ['over a long weekend', APPLE, '2025-04-19T12:00', '2025-04-17T20:20', '2025-04-21T13:30'],
  ['after a half day', APPLE, '2025-07-03T18:00', '2025-07-03T17:20', '2025-07-07T13:30'],
  ['as the clocks go back', APPLE, '2025-11-02T12:00', '2025-10-31T20:20', '2025-11-03T14:30'],
  ['on a night in Tokyo', TOYOTA, '2025-06-03T15:05', '2025-06-03T06:50', '2025-06-04T00:00'],
  ['for a coin on Sunday', COIN, '2025-06-08T23:50', '2025-06-08T23:45', '2025-06-09T00:00'],
])('the turns %s', (_when, instrument, now, last, next) => {
  expect(turnsAround(instrument, at(now), 15)).toEqual({ last: at(last), next: at(next) });
});

test('an interval that is longer than the session leaves the turn after the close', () => {
  expect(turnsAround(APPLE, at('2025-06-03T15:00'), 1440).next).toBe(at('2025-06-03T20:20'));
});

test('only the symbols whose turn has come are due, and missed turns make one scan', () => {
  const plan = (since: string, now: string) =>
    planSchedule([APPLE, TOYOTA, COIN], { since: at(since), now: at(now), intervalMinutes: 15 });
  expect(plan('2025-06-03T15:00', '2025-06-03T15:14').due).toBeNull();
  expect(plan('2025-06-03T15:00', '2025-06-03T15:16').due?.symbols).toEqual(['AAPL', 'BTC-USD']);
  expect(plan('2025-06-06T03:00', '2025-06-08T12:01')).toEqual({
    due: { symbols: ['AAPL', '7203.T', 'BTC-USD'], turn: at('2025-06-08T12:00') },
    next: at('2025-06-08T12:15'),
  });
});
