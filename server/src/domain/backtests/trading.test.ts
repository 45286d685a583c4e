import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { instrumentOf } from '../../../test/support/stub-source.ts';
import { balancesOf } from '../ledger/ledger.ts';
import type { Instrument } from '../market/instrument.ts';
import type { PriceHistory } from '../market/price-history.ts';
import { addDays, isWeekend } from '../time/day.ts';
import { BASELINE_ORDERS } from './baselines.ts';
import type { Account, MarketOrder } from './fills.ts';
import { performanceOf } from './performance.ts';
import { roundsOf } from './schedule.ts';
import { Tape } from './tape.ts';
import { tradeRound } from './trade-round.ts';
import { checkUniverse, listingNotices, periodNotices } from './universe.ts';

const DAYS = Array.from({ length: 120 }, (_, index) => addDays('2024-01-08', index)).filter(
  (day) => !isWeekend(day),
);
const [MONDAY = '', TUESDAY = '', WEDNESDAY = ''] = DAYS;
const PERIOD = { from: MONDAY, to: '2024-12-31' };
const FREE = { commission: 0, slippage: 0 };

/** Each day opens and closes at its price, and null is a day without one. */
function tape(
  symbol: string,
  prices: (number | null)[],
  more: Partial<PriceHistory> = {},
  listing: Partial<Instrument> = {},
) {
  const instrument = instrumentOf(symbol, listing);
  const bars = prices.flatMap((close, day) =>
    close === null
      ? []
      : {
          date: DAYS[day] ?? '',
          open: close,
          high: close,
          low: close,
          close,
          adjustedClose: close,
          volume: 1,
          unfinished: false,
        },
  );
  return new Tape({ instrument, bars, splits: [], dividends: [], ...more }, PERIOD);
}

function play(all: Tape[], ordersOn: typeof BASELINE_ORDERS.MOMENTUM, costs = FREE) {
  const tapes = new Map(all.map((one) => [one.history.instrument.symbol, one]));
  let account: Account = balancesOf([]);
  const rounds = roundsOf(all, 'DAY').map((round) => {
    const traded = tradeRound(account, ordersOn(round.day, account, tapes), round, tapes, costs);
    account = traded.account;
    return traded;
  });
  const [entries, marks] = [
    rounds.flatMap((one) => one.entries),
    rounds.flatMap((one) => one.marks),
  ];
  return { account, rounds, entries, marks };
}

const ordering =
  (...orders: MarketOrder[]) =>
  (day: string) =>
    orders.filter((order) => order.day === day);
const BUY: MarketOrder = { symbol: 'A', side: 'BUY', size: '11000', day: MONDAY };

describe('a fill', () => {
  test('on a signal at a close of 100, with a next price of 110, enters at 110', () => {
    const { entries, marks } = play([tape('A', [100, 110])], ordering(BUY));
    expect(entries).toMatchObject([{ date: TUESDAY, price: '110', quantity: '100' }]);
    expect(marks).toMatchObject([{ equity: '100000', cash: '89000' }]);
  });

  test('pays slippage and commission both ways', () => {
    const orders = ordering(
      { ...BUY, size: '10302' },
      { ...BUY, side: 'SELL', size: '100', day: TUESDAY },
    );
    const { entries, account } = play([tape('A', [100, 100, 100])], orders, {
      commission: 0.01,
      slippage: 0.02,
    });
    expect(entries).toMatchObject([
      { price: '102', quantity: '100', fee: '102' },
      { price: '98', fee: '98' },
    ]);
    expect(account.cash.toFixed()).toBe('99400');
  });

  test('is as traded, and a sale across a 2-for-1 split takes all the new shares, with their dividend', () => {
    const actions = {
      splits: [{ date: WEDNESDAY, ratio: 2 }],
      dividends: [{ date: WEDNESDAY, amount: 1 }],
    };
    const orders = ordering(BUY, { ...BUY, side: 'SELL', size: '100', day: TUESDAY });
    const { entries, account } = play([tape('A', [50, 55, 55], actions)], orders);
    expect(entries.map(({ kind, quantity, price }) => `${kind} ${quantity} ${price}`)).toEqual([
      'BUY 100 110',
      'SPLIT 2 0',
      'DIVIDEND 1 1',
      'SELL 200 55',
    ]);
    expect([account.cash.toFixed(), account.holdings.size]).toEqual(['100200', 0]);
  });

  test('never takes more than the cash, and the ledger adds up, whatever the prices and costs', () => {
    const prices = fc.array(
      fc.integer({ min: 1, max: 90_000 }).map((cents) => cents / 100),
      { minLength: 4, maxLength: 4 },
    );
    const cost = fc.integer({ min: 0, max: 500 }).map((points) => points / 10_000);
    const greedy = (day: string) =>
      ['A', 'B'].map((symbol) => ({ ...BUY, symbol, size: '40000', day }));
    fc.assert(
      fc.property(prices, prices, cost, cost, (a, b, commission, slippage) => {
        const { account, entries } = play([tape('A', a), tape('B', b)], greedy, {
          commission,
          slippage,
        });
        const { lines, cash } = balancesOf(entries);
        expect(lines.filter(({ balance }) => balance.lt(0))).toEqual([]);
        expect([cash.toFixed(), account.cash.toFixed()]).toEqual(['0', '0']);
      }),
      { seed: 8, numRuns: 40 },
    );
  });
});

describe('symbols that come and go', () => {
  const [gone, late] = [tape('A', [100, 100, 80]), tape('B', [null, null, null, 10, 10, 12])];

  test("a late listing's part waits for it, and a delisted holding stays at its last close", () => {
    const { entries, marks } = play([gone, late], BASELINE_ORDERS.EQUAL_WEIGHT);
    expect(entries).toMatchObject([
      { symbol: 'A', quantity: '500' },
      { symbol: 'B', date: DAYS[4], quantity: '5000' },
    ]);
    expect(marks.map(({ equity }) => equity)).toEqual([
      '100000',
      '90000',
      '90000',
      '90000',
      '100000',
    ]);
    expect(listingNotices([gone, late], MONDAY, DAYS[5] ?? '')).toEqual([
      expect.stringContaining('B (2024-01-11)'),
      expect.stringContaining('A (2024-01-10)'),
    ]);
  });

  test('an order that meets no price lapses', () => {
    const { rounds } = play([gone, late], ordering({ ...BUY, day: WEDNESDAY }));
    expect(rounds[2]?.outcomes.get('A')).toBe('NO_PRICE');
  });

  test('another currency, another market and an index are refused by name', () => {
    const beside = (listing: Partial<Instrument>) => () =>
      checkUniverse([gone, tape('C', [1], {}, listing)], PERIOD);
    expect(beside({})()).toBe('SPY');
    expect(beside({ currency: 'GBP' })).toThrow('C is priced in GBP');
    expect(beside({ type: 'CRYPTO' })).toThrow('A is measured against SPY, and C against BTC-USD');
    expect(beside({ type: 'INDEX' })).toThrow('C cannot be traded');
  });
});

test('a week begins on its first trading day, after a holiday too', () => {
  const rounds = roundsOf([tape('A', [null, null, 1, 1, 1, null, 1, 1])], 'WEEK');
  expect(rounds.map(({ day }) => day)).toEqual([WEDNESDAY, '2024-01-16']);
});

test('momentum buys after 63 days of rising, and sells once the quarter has turned', () => {
  const prices = [...Array.from({ length: 66 }, (_, day) => 100 + day), 50, 40];
  const { entries } = play([tape('A', prices)], BASELINE_ORDERS.MOMENTUM);
  expect(entries).toMatchObject([
    { kind: 'BUY', price: '164' },
    { kind: 'SELL', price: '40' },
  ]);
});

test('performance of a curve that gains 2% and loses 1% in turn', () => {
  const marks = DAYS.slice(0, 21).map((date, day) => {
    const equity = 1000 * 1.02 ** Math.ceil(day / 2) * 0.99 ** Math.floor(day / 2);
    return {
      date,
      equity: String(equity),
      cash: String(equity / 4),
      traded: String(equity / 21),
      fees: '0.1',
    };
  });
  expect(performanceOf(marks)).toMatchObject({
    totalReturn: expect.closeTo(0.1024, 4),
    annualReturn: null,
    maxDrawdown: expect.closeTo(-0.01, 9),
    sharpeRatio: expect.closeTo((0.005 / (0.015 * Math.sqrt(20 / 19))) * Math.sqrt(252), 6),
    turnover: null,
    invested: expect.closeTo(0.75, 9),
    fees: '2.1',
  });
});

test('buying the whole account and selling it in two years turns half of it over a year', () => {
  const mark = { equity: '1000', cash: '0', traded: '1000', fees: '0' };
  const marks = ['2022-01-03', '2024-01-03'].map((date) => ({ ...mark, date }));
  expect(performanceOf(marks)?.turnover).toBeCloseTo(0.5);
});

test('a period that shrinks to the prices says so at either end, but not for a long weekend', () => {
  expect(periodNotices({ from: '2020-01-01', to: '2024-12-31' }, MONDAY, WEDNESDAY)).toEqual([
    expect.stringContaining('starts on 2024-01-08, not 2020-01-01'),
    expect.stringContaining('ends on 2024-01-10, not 2024-12-31'),
  ]);
  expect(
    periodNotices({ from: '2024-01-13', to: '2024-02-20' }, '2024-01-16', '2024-02-16'),
  ).toEqual([]);
});
