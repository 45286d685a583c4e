import { describe, expect, it } from 'vitest';
import { instrumentOf } from '../../../test/support/stub-source.ts';
import { isTradingDay } from '../market/calendar.ts';
import type { PriceHistory } from '../market/price-history.ts';
import { addDays, daysBetween, type Day } from '../time/day.ts';
import { DAY_MS, MINUTE_MS } from '../time/instant.ts';
import { provedRight } from './grade.ts';
import { gradeWindow, gradingPrices } from './grade-window.ts';
import { recordKindOf } from './record-kind.ts';
import { reviewCall } from './review.ts';

const stock = instrumentOf('KSTL', { name: 'Kestrel' });
const FIRST = '2024-01-02';
const at = (time: string) => Date.parse(`2024-${time}Z`);
const [AS_OF, LATER] = [at('01-10T15:00'), at('06-01T00:00')];

/** The adjusted close starts at 100, and moves by `step` each calendar day. The close stays flat. */
function history(symbol: string, step: number, has = (_day: Day) => true): PriceHistory {
  const bars = Array.from({ length: 120 }, (_, index) => addDays(FIRST, index))
    .filter((date) => isTradingDay(stock, date) && has(date))
    .map((date) => ({
      date,
      open: 1,
      high: 1,
      low: 1,
      close: 1,
      adjustedClose: 100 + step * daysBetween(FIRST, date),
      volume: null,
      unfinished: false,
    }));
  return { instrument: { ...stock, symbol }, bars, splits: [], dividends: [] };
}

const [own, spy] = [history('KSTL', 1), history('SPY', 0.5)];
const graded = (one: PriceHistory, benchmark: PriceHistory | null, asOf = AS_OF, now = LATER) =>
  gradeWindow(gradingPrices(one, benchmark, now), asOf, 21);

describe('a window', () => {
  it('runs over 21 closes past a holiday, on adjusted closes', () => {
    const { grade } = graded(own, spy);
    expect(grade).toMatchObject({ entryDate: '2024-01-10', exitDate: '2024-02-09' });
    expect(grade?.realizedReturn).toBeCloseTo(138 / 108 - 1, 12);
    expect(grade?.alpha).toBeCloseTo(138 / 108 - 119 / 104, 12);
  });

  it.each([
    ['01-12T20:59:59', '2024-01-12'],
    ['01-12T21:00', '2024-01-16'],
    ['01-13T12:00', '2024-01-16'],
  ])('of a call at %s enters on %s', (time, entryDate) => {
    expect(graded(own, spy, at(time)).grade?.entryDate).toBe(entryDate);
  });

  it('is open until its last close, whatever the source holds', () => {
    expect(graded(own, spy, AS_OF, at('02-09T20:59')).pending).toEqual({
      kind: 'WINDOW_OPEN',
      reason: 'Its window of 21 trading days is due to close on 2024-02-09.',
    });
    expect(graded(own, spy, AS_OF, at('02-09T21:00')).grade).not.toBeNull();
  });

  it('has no alpha without a benchmark, and waits for one that is behind', () => {
    expect(graded(own, null).grade).toMatchObject({ alpha: null, benchmark: null });
    const behind = history('SPY', 0.5, (day) => day < '2024-02-09');
    expect(graded(own, behind).pending?.reason).toBe(
      'The benchmark SPY has no close for 2024-02-09.',
    );
  });

  it('is not stretched over a hole in the prices', () => {
    const holed = history('KSTL', 1, (day) => day < '2024-01-20' || day > '2024-02-20');
    expect(graded(holed, spy).pending?.reason).toContain('between 2024-01-19 and 2024-02-21');
  });

  it('is cut short at the last close of a delisted stock, but not by a source that is behind', () => {
    const until = (day: Day) => day <= '2024-01-22';
    const delisted = history('KSTL', -4, until);
    expect(graded(delisted, spy)).toMatchObject({
      grade: null,
      pending: { kind: 'PRICES_ENDED' },
      cutShort: { exitDate: '2024-01-22', tradingDays: 7, realizedReturn: 20 / 68 - 1 },
    });
    const waits = { pending: { kind: 'PRICES_MISSING' }, cutShort: null };
    expect(graded(delisted, history('SPY', 0.5, until))).toMatchObject(waits);
    const old = { ...gradingPrices(delisted, spy, LATER), fallback: true };
    expect(gradeWindow(old, AS_OF, 21)).toMatchObject(waits);
  });
});

describe('a call', () => {
  const call = {
    instrument: stock,
    asOf: AS_OF,
    outlook: 'WEEK',
    windowDays: 21,
    priceDate: '2024-01-09',
  } as const;

  it("is graded at its horizon first, and its forecast from the forecast's own close", () => {
    const now = at('01-19T00:00');
    expect(reviewCall(call, gradingPrices(own, spy, now), now)).toMatchObject({
      horizon: { grade: { exitDate: '2024-01-18' } },
      forecastActual: 115 / 107 - 1,
      dueAt: at('02-09T21:00'),
    });
  });

  it('is looked at less often the longer its prices are missing', () => {
    const outage = { kind: 'PRICES_MISSING', reason: 'Down.' } as const;
    const wait = (now: number) =>
      (reviewCall({ ...call, outlook: 'MONTH' }, outage, now).dueAt ?? 0) - now;
    expect([wait(at('02-09T21:01')), wait(LATER)]).toEqual([10 * MINUTE_MS, DAY_MS]);
  });

  it.each([
    ['REAL', {}],
    ['REPLAY', { replay: true }],
    ['REPLAY', { now: at('01-10T21:00') }],
    ['PRACTICE', { practice: true, practiceId: 'one' }],
    ['REPLAY', { practiceId: 'one' }],
  ])('is real only if it came before its outcome: %s given %o', (record, change) => {
    const occasion = { replay: false, practice: false, practiceId: null, now: at('01-10T20:59') };
    expect(recordKindOf(call, { ...occasion, ...change })).toBe(record);
  });

  it('proves right by its alpha', () => {
    const rightAt = (alpha: number) =>
      (['BUY', 'HOLD', 'SELL'] as const).filter((action) => provedRight(action, alpha)).join();
    expect([0.03, 0.02, 0, -0.01, -0.03].map(rightAt)).toEqual([
      'BUY',
      'BUY,HOLD',
      'HOLD',
      'HOLD,SELL',
      'SELL',
    ]);
  });
});
