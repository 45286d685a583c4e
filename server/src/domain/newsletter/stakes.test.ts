import * as fc from 'fast-check';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { expect, test } from 'vitest';
import { sumOf } from '../money/exact.ts';
import { addDays } from '../time/day.ts';
import { matchRecord } from '../trades/matching.ts';
import type { StatedSplit, StoredTrade } from '../trades/trade.ts';
import { lastDayOf, tripsBySymbol } from '../trades/trip-index.ts';
import { finish } from '../work/work.ts';
import { effectsOf, type PricedSpan, type Stakes } from './stakes.ts';

const day = (number: number) => addDays('2024-03-01', number);

function trade(on: number, shares: number, price: number, more: Partial<StoredTrade> = {}) {
  return {
    symbol: 'ZETA',
    isin: null,
    name: null,
    account: 'Main',
    side: shares > 0 ? ('BUY' as const) : ('SELL' as const),
    short: shares < 0,
    quantity: String(Math.abs(shares)),
    price: { amount: String(price), currency: 'USD' },
    fee: null,
    tradeDate: day(on),
    executedAt: null,
    paper: null,
    importId: null,
    own: null,
    note: null,
    ...more,
  };
}

function stakesOf(made: ReturnType<typeof trade>[], splits: StatedSplit[] = []): Stakes {
  const trades = made.map((one, index) => ({ ...one, id: String(index) }));
  const record = finish(matchRecord({ trades, splits, markets: new Map(), today: day(99) }));
  return { record, statedSplits: splits, resets: new Map() };
}

const span = (on: number, before: number, close: number, since = on - 1): PricedSpan => ({
  symbol: 'ZETA',
  since: day(since),
  date: day(on),
  price: { close, change: close / before - 1, currency: 'USD' },
});

const told = (stakes: Stakes, move = span(10, 100, 110)) =>
  effectsOf(stakes, move).map(
    ({ sharesBefore, sharesAfter, effect }) =>
      `${sharesBefore} to ${sharesAfter}: ${effect?.amount}`,
  );

test.each([
  ['shares held through the day gain its whole change', [trade(1, 10, 80)], ['10 to 10: 100']],
  ['a short loses on a rise', [trade(1, -10, 80)], ['-10 to -10: -100']],
  ['a buy that day gains only from its price', [trade(10, 10, 108)], ['0 to 10: 20']],
  [
    'a sale that day gains up to its price',
    [trade(1, 10, 80), trade(10, -10, 103)],
    ['10 to 0: 30'],
  ],
  [
    'a position that turns round counts both ways',
    [trade(1, 10, 80), trade(10, -15, 104)],
    ['10 to -5: 10'],
  ],
  ['later trades change nothing', [trade(1, 10, 80), trade(11, 90, 110)], ['10 to 10: 100']],
  ['a position closed the day before is untouched', [trade(1, 10, 80), trade(9, -10, 100)], []],
  ['so is one opened the day after', [trade(11, 10, 110)], []],
])('%s', (_story, trades, expected) => {
  expect(told(stakesOf(trades))).toEqual(expected);
});

test("a split that only the broker's file knows counts from its day", () => {
  const split = { account: 'Main', symbol: 'ZETA', isin: null, ratio: null, addedShares: '30' };
  const on = (number: number) => stakesOf([trade(1, 10, 400)], [{ ...split, date: day(number) }]);
  expect(told(on(10))).toEqual(['40 to 40: 400']);
  expect(told(on(11))).toEqual(['10 to 10: 100']);
});

test('across missing days, a trade in between counts from its own price', () => {
  expect(told(stakesOf([trade(8, 10, 105)]), span(10, 100, 110, 6))).toEqual(['0 to 10: 50']);
});

test('trades in another currency get no amount', () => {
  const stakes = stakesOf([trade(1, 10, 0, { price: { amount: '90', currency: 'EUR' } })]);
  expect(effectsOf(stakes, span(10, 100, 110))).toMatchObject([
    { sharesAfter: '10', effect: null },
  ]);
});

test('a paper position ends when its account is reset', () => {
  const paper = { orderId: 'order', accountId: 'first', practiceId: null, byAutopilot: false };
  const stakes = stakesOf([trade(1, 10, 80, { account: null, paper })]);
  const resetOn = (number: number) => ({ ...stakes, resets: new Map([['first', day(number)]]) });
  expect(told(resetOn(11))).toEqual(['10 to 10: 100']);
  expect(told(resetOn(9))).toEqual([]);
});

test.each([1, 2, 3, 4, 5])("the days' effects add up to the whole result (seed %i)", (seed) => {
  const generator = xoroshiro128plus(seed);
  const draw = (least: number, most: number) => uniformInt(generator, least, most);
  const closes = Array.from({ length: 31 }, () => draw(50, 150));
  const made = Array.from(
    { length: 60 },
    () => [draw(1, 30), draw(-20, 20) || 1, draw(50, 150)] as const,
  );
  const stakes = stakesOf(made.map((terms) => trade(...terms)));
  const effects = closes
    .flatMap((close, on) => effectsOf(stakes, span(on, closes[on - 1] ?? close, close)))
    .map(({ effect }) => effect?.amount ?? Number.NaN);
  const last = closes.at(-1) ?? Number.NaN;
  expect(sumOf(effects)).toEqual(sumOf(made.map(([, shares, price]) => shares * (last - price))));
});

test('a look at some days finds the same round trips as a search through them all', () => {
  const fills = fc.array(
    fc.record({
      on: fc.integer({ min: 0, max: 30 }),
      shares: fc.constantFrom(-1, 1),
      account: fc.constantFrom('One', 'Two', 'Three'),
    }),
    { minLength: 1, maxLength: 60, size: 'max' },
  );
  fc.assert(
    fc.property(fills, fc.nat(30), fc.nat(4), (made, since, days) => {
      const { record } = stakesOf(
        made.map(({ on, shares, account }) => trade(on, shares, 100, { account })),
      );
      const held = record.roundTrips.filter(
        (trip) =>
          trip.trades[0].tradeDate <= day(since + days) &&
          (trip.open !== null || lastDayOf(trip) > day(since)),
      );
      const found = tripsBySymbol(record)
        .get('ZETA')
        ?.heldBetween(day(since), day(since + days));
      expect(new Set(found)).toEqual(new Set(held));
    }),
    { seed: 7 },
  );
});
