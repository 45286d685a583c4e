import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { historyOf } from '../../../test/support/decision-market.ts';
import { flawOf, hostedCloses, hostedForecast } from './hosted.ts';

const trend = { method: 'trend', tradingDays: 2, expectedReturn: 0.01, noiseBand: 0.03 };
const question = { closes: [90, 100], trend };

describe('the closes that are sent', () => {
  it('are the last 512', () => {
    const closes = hostedCloses(historyOf({ count: 600 }).bars);
    expect([closes.length, closes.at(-1)]).toEqual([512, 80]);
  });

  it('show no drop at a dividend, and do not change with a later one', () => {
    const paid = historyOf({ count: 3, drift: 0, wave: 0 }).bars.map((bar, day) => ({
      ...bar,
      close: day === 0 ? 84 : 80,
    }));
    const later = paid.map((bar) => ({ ...bar, adjustedClose: bar.adjustedClose * 0.9731 }));
    expect(hostedCloses(paid)).toEqual([80, 80, 80]);
    expect(hostedCloses(later)).toEqual([80, 80, 80]);
  });

  it('start after a price below zero', () => {
    const { bars } = historyOf({ count: 100 });
    const oil = bars.map((bar, day) => (day === 9 ? { ...bar, adjustedClose: -37 } : bar));
    expect(hostedCloses(oil)).toHaveLength(90);
  });
});

describe('an answer', () => {
  it.each([
    [[], 'has 0 prices instead of 2'],
    [[100, 101, 102], 'has 3 prices instead of 2'],
    [[Number.NaN, 101], 'not a number'],
    [[100, Infinity], 'not a number'],
    [[-1, 101], 'zero or less'],
    [[101, 0], 'zero or less'],
    [[101, 140], 'too far'],
    [[1, 101], 'too far'],
  ])('of %j %s', (path, flaw) => {
    expect(flawOf(path, question)).toContain(flaw);
  });

  it('may reach further for a wild price, and a little way even for a flat one', () => {
    const within = (noiseBand: number, price: number) =>
      flawOf([100, price], { ...question, trend: { ...trend, noiseBand } }) === null;
    expect([within(0.2, 140), within(0, 110), within(0, 140)]).toEqual([true, true, false]);
  });

  it('is measured from the last close to its last price, against the local band', () => {
    expect(hostedForecast('Model', [90, 125], question)).toEqual({
      method: 'Model',
      tradingDays: 2,
      expectedReturn: 0.25,
      noiseBand: 0.03,
    });
  });

  it('without a flaw is a bounded return', () => {
    const price = fc.oneof(fc.double(), fc.double({ min: 50, max: 200 }));
    fc.assert(
      fc.property(fc.tuple(price, price), (path) => {
        fc.pre(flawOf(path, question) === null);
        expect(Math.abs(hostedForecast('Model', path, question).expectedReturn)).toBeLessThan(0.35);
      }),
      { seed: 7 },
    );
  });
});
