import { describe, expect, test } from 'vitest';
import { instrumentOf } from '../../../test/support/stub-source.ts';
import { indicatorsOf } from '../market/indicators.ts';
import type { Bar, Split } from '../market/price-history.ts';
import { addDays, isWeekend, type Day } from '../time/day.ts';
import { finish } from '../work/work.ts';
import { nextLookAt } from './looks.ts';
import { needsPrices, review, type Watched } from './review.ts';
import { spanOf, type Stake } from './span.ts';
import { triggersOf, type Trigger } from './triggers.ts';

const instrument = instrumentOf('ZVX', { name: 'Zorvex' });

/** In winter, when New York trades from 14:30 to 21:00 UTC. */
const at = (time: string) => Date.parse(`2024-${time}Z`);
const FRIDAY_EVENING = at('02-02T22:00');

const bar = (date: Day, open: number, high: number, low: number, close: number): Bar => ({
  date: `2024-${date}`,
  open,
  high,
  low,
  close,
  adjustedClose: close,
  volume: null,
  unfinished: false,
});

const plan = { stop: '90', target: '115', avoid: false, changeConditions: [] };
const EXITS = triggersOf({ ...plan, finalAction: 'BUY' });
const condition = (kind: Trigger['kind'], terms: Partial<Trigger>): Trigger => ({
  key: kind,
  kind,
  text: '',
  comparison: 'BELOW',
  level: null,
  date: null,
  ...terms,
});

function watching(waiting: Trigger[], rest: Partial<Watched> & { replacedAt?: number } = {}) {
  const { asOf = FRIDAY_EVENING, replacedAt = null } = rest;
  const span = spanOf({ instrument, asOf, replacedAt, stakes: [] });
  const terms = { priceDate: '2024-02-02', held: false, buying: false, pricedAt: null };
  return { instrument, asOf, span, waiting, ...terms, ...rest };
}

function look(watched: Watched, bars: Bar[] | null, now: number, splits: Split[] = []) {
  const prices = bars && { history: { instrument, bars, splits, dividends: [] }, takenAt: now };
  const { met, dueAt } = finish(review(watched, prices, now));
  return { dueAt, met: met.map(({ trigger, sighting }) => ({ kind: trigger.kind, ...sighting })) };
}

describe('what meets a trigger', () => {
  const later = at('02-09T22:00');

  test('a touch meets a stop, and a gap meets a target at the open', () => {
    const bars = [bar('02-05', 100, 101, 90, 99), bar('02-06', 120, 125, 80, 100)];
    expect(look(watching(EXITS), bars, later).met).toMatchObject([
      { kind: 'STOP', value: '90', reading: 'LOW', at: at('02-05T21:00') },
      { kind: 'TARGET', value: '120', reading: 'OPEN', at: at('02-06T14:30') },
    ]);
  });

  test("a SELL's stop is above, and an Avoid has no exits", () => {
    const sell = { ...plan, finalAction: 'SELL', stop: '110', target: '85' } as const;
    const { met } = look(watching(triggersOf(sell)), [bar('02-05', 100, 111, 99, 100)], later);
    expect(met).toMatchObject([{ kind: 'STOP', value: '111', reading: 'HIGH' }]);
    expect(triggersOf({ ...sell, avoid: true })).toEqual([]);
  });

  test('the range of the session of the decision may be from before it, and does not count', () => {
    const noon = watching(EXITS, { asOf: at('02-05T17:00') });
    const friday = bar('02-02', 100, 130, 70, 100);
    expect(look(noon, [friday, bar('02-05', 85, 120, 80, 100)], later).met).toEqual([]);
    const live = [{ ...bar('02-05', 85, 120, 80, 89), unfinished: true }];
    expect(look(noon, live, at('02-05T17:00')).met).toEqual([]);
    expect(look(noon, live, at('02-05T17:05')).met).toMatchObject([
      { kind: 'STOP', value: '89', reading: 'LATEST', at: at('02-05T17:05') },
    ]);
  });

  test('a price condition needs a close beyond its level', () => {
    const watched = watching([condition('PRICE', { level: '95' })]);
    const bars = [bar('02-05', 100, 100, 80, 95), bar('02-06', 95, 95, 94, 94)];
    const live = bars.map((each, index) => ({ ...each, unfinished: index === 1 }));
    expect(look(watched, live, at('02-06T18:00')).met).toEqual([]);
    expect(look(watched, bars, later).met).toMatchObject([{ value: '94', day: '2024-02-06' }]);
  });

  test('a split meets nothing, and a later fall is told in the prices of its day', () => {
    const splits = [{ date: '2024-02-06', ratio: 4 }];
    const bars = [bar('02-05', 25, 25, 25, 25), bar('02-06', 25, 26, 24, 25)];
    expect(look(watching(EXITS), bars, later, splits).met).toEqual([]);
    const { met } = look(watching(EXITS), [...bars, bar('02-07', 25, 25, 22, 23)], later, splits);
    expect(met).toMatchObject([{ kind: 'STOP', level: '22.5', value: '22' }]);
  });

  test('an indicator is met on the day it crossed, though it has come back since', () => {
    const days = Array.from({ length: 120 }, (_, index) => addDays('2023-10-06', index));
    const calm = days
      .filter((day) => !isWeekend(day))
      .map((date, index) => ({ ...bar('', 0, 0, 0, 100 + (index % 2)), date }));
    const fall = [...calm, bar('02-05', 0, 0, 0, 80)];
    const { rsi14, macd, macdSignal } = indicatorsOf(fall) ?? {};
    const watched = watching([
      condition('RSI14', { level: '30' }),
      condition('MACD_HISTOGRAM', { level: '-2' }),
    ]);
    const bars = [...fall, bar('02-06', 0, 0, 0, 130)];
    // A split that is yet to come has halved every bar, and with them the histogram.
    const { met } = look(watched, bars, later, [{ date: '2024-06-03', ratio: 2 }]);
    expect(met.map(({ day, value }) => [day, Number(value)])).toEqual([
      ['2024-02-05', expect.closeTo(Number(rsi14), 3)],
      ['2024-02-05', expect.closeTo(2 * (Number(macd) - Number(macdSignal)), 3)],
    ]);
    expect(look(watched, bars, later).met).toMatchObject([{ kind: 'RSI14' }]);
  });

  test('a date needs no prices, and the day of the decision counts only at its end', () => {
    const dated = (date: Day) => watching([condition('DATE', { date }), condition('OTHER', {})]);
    expect(needsPrices(dated('2024-02-04'))).toBe(false);
    expect(look(dated('2024-02-04'), null, at('02-03T12:00'))).toEqual({
      met: [],
      dueAt: at('02-04T05:00'),
    });
    expect(look(dated('2024-02-02'), null, later).met).toMatchObject([{ at: at('02-03T05:00') }]);
  });

  test('a catch-up counts what came before a newer decision, and nothing after', () => {
    const bars = [bar('02-05', 100, 116, 99, 100), bar('02-06', 80, 80, 80, 80)];
    expect(look(watching(EXITS, { replacedAt: at('02-05T22:00') }), bars, later)).toMatchObject({
      met: [{ kind: 'TARGET' }],
      dueAt: null,
    });
  });
});

describe('how long a decision is open', () => {
  const span = (replacedAt: number | null, ...stakes: Partial<Stake>[]) =>
    spanOf({
      instrument,
      asOf: FRIDAY_EVENING,
      replacedAt,
      stakes: stakes.map((one) => ({ from: '2024-02-05', to: null, boughtOnIt: false, ...one })),
    });
  const replaced = at('02-12T22:00');

  test('for 21 trading days, of which a holiday is none', () => {
    const expired = { until: at('03-05T21:00'), reason: 'EXPIRED' };
    expect(span(null)).toMatchObject(expired);
    expect(span(null, { to: '2024-02-06' }, { from: '2024-03-06' })).toMatchObject(expired);
  });

  test('for longer while the symbol is held, unless a newer decision replaces it', () => {
    expect(span(null, {}).until).toBe(Infinity);
    expect(span(null, { to: '2024-03-08' })).toMatchObject({
      until: at('03-08T21:00'),
      reason: 'SOLD',
    });
    expect(span(replaced, {})).toMatchObject({ until: replaced, reason: 'REPLACED' });
  });

  test('a position keeps the stop of the decision that bought it, but not its conditions', () => {
    expect(span(replaced, { boughtOnIt: true })).toMatchObject({
      until: Infinity,
      conditionsUntil: replaced,
    });
    const waiting = watching(EXITS, { replacedAt: at('02-02T23:00'), buying: true });
    expect(look(waiting, [], at('02-20T22:00')).dueAt).not.toBeNull();
  });
});

describe('when prices are asked for', () => {
  test('only in a session, more often for a position, and once after the close', () => {
    expect(nextLookAt(instrument, at('02-16T22:00'), true)).toBe(at('02-20T14:35'));
    expect(nextLookAt(instrument, at('02-20T15:00'), false)).toBe(at('02-20T15:30'));
    expect(nextLookAt(instrument, at('02-20T21:10'), false)).toBe(at('02-20T21:30'));
  });

  test('an outage is tried again in an hour, and for six days after the decision has closed', () => {
    const watched = watching(EXITS, { replacedAt: at('02-05T22:00') });
    expect(look(watched, null, at('02-06T02:00')).dueAt).toBe(at('02-06T03:00'));
    expect(look(watched, null, at('02-12T02:00')).dueAt).toBeNull();
  });
});
