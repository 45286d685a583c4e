import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Split } from '../market/price-history.ts';
import { Exact, sumOf } from '../money/exact.ts';
import { addDays } from '../time/day.ts';
import { finish } from '../work/work.ts';
import { holdingsOf } from './holdings.ts';
import { matchRecord } from './matching.ts';
import type { StatedSplit, StoredTrade } from './trade.ts';

type Row = [
  day: number,
  shares: number | string,
  price: number | string,
  rest?: Partial<StoredTrade>,
];

const dateOf = (day: number) => addDays('2024-01-01', day);
const usd = (amount: string) => ({ amount, currency: 'USD' });

/** A sell has negative shares. */
function match(rows: Row[], market: Split[] = [], stated: Partial<StatedSplit>[] = []) {
  const trades = rows.map(([day, shares, price, rest], index): StoredTrade => ({
    id: String(index),
    account: 'One',
    symbol: 'ZVX',
    isin: null,
    name: null,
    short: null,
    fee: null,
    side: Number(shares) > 0 ? 'BUY' : 'SELL',
    quantity: Exact.abs(shares).toFixed(),
    price: usd(String(price)),
    tradeDate: dateOf(day),
    executedAt: null,
    paper: null,
    importId: null,
    own: null,
    note: null,
    ...rest,
  }));
  const instrument = {
    symbol: 'ZVX',
    name: '',
    aliases: [],
    type: 'EQUITY' as const,
    currency: 'USD',
    timeZone: 'UTC',
    sector: null,
  };
  const splits = stated.map((split) => ({
    account: 'One',
    symbol: 'ZVX',
    isin: null,
    date: dateOf(5),
    ratio: null,
    addedShares: null,
    ...split,
  }));
  const markets = new Map([['ZVX', { instrument, splits: market, bars: [], headlines: [] }]]);
  const record = finish(matchRecord({ trades, splits, markets, today: dateOf(100) }));
  return {
    record,
    results: record.trades.map(({ pnl }) => pnl?.amount ?? null),
    held: holdingsOf(record).map(({ quantity, cost }) => [quantity, cost.amount]),
  };
}

it('closes the oldest shares first, and takes a share of the fees at both ends', () => {
  const { record, results, held } = match([
    [0, 10, 100, { fee: usd('1') }],
    [1, 10, 200, { fee: usd('2') }],
    [2, -15, 180, { fee: usd('0.07') }],
  ]);
  expect(results).toEqual([null, null, '697.93']);
  expect(record.trades[2]?.entryPrice).toEqual(usd('133.3333'));
  expect(held).toEqual([['5', '1000']]);
});

it('keeps a fee in another currency out of the result, and with its shares', () => {
  const { record, results } = match([
    [0, 10, 100, { fee: { amount: '2', currency: 'EUR' } }],
    [1, -5, 110],
  ]);
  expect(results).toEqual([null, '50']);
  expect(record.roundTrips[0]?.closures[0]?.otherFees).toEqual([{ amount: '1', currency: 'EUR' }]);
});

it.each<[string, Partial<StoredTrade>]>([
  ['account', { account: 'Two' }],
  ['currency', { price: { amount: '110', currency: 'EUR' } }],
  ['symbol', { symbol: 'QUIL' }],
])('does not match a sell in another %s', (_, other) => {
  expect(
    match([
      [0, 10, 100],
      [1, -10, 110, other],
    ]),
  ).toMatchObject({ results: [null, null], held: [['10', '1000']] });
});

it('follows an ISIN through a change of symbol', () => {
  const isin = 'US0000000001';
  expect(
    match([
      [0, 10, 100, { isin, symbol: 'OLD' }],
      [1, 5, 100, { isin, symbol: null }],
      [2, -15, 110, { isin }],
    ]),
  ).toMatchObject({
    results: [null, null, '150'],
    held: [],
  });
});

describe('a sell beyond the holding', () => {
  it('has no result, and is no short, when its purchase is older than the record', () => {
    const { record, results, held } = match([
      [0, -10, 100],
      [1, 10, 90],
      [2, -12, 95],
    ]);
    expect(results).toEqual([null, null, '50']);
    expect(record.trades.map(({ unmatchedQuantity }) => unmatchedQuantity)).toEqual([
      '10',
      '0',
      '2',
    ]);
    expect(held).toEqual([]);
  });

  it("is a short when the day's buys cover it exactly, and not when they do not", () => {
    expect(
      match([
        [0, -10, 100],
        [0, -5, 102],
        [0, 15, 90],
      ]),
    ).toMatchObject({ results: [null, null, '160'], held: [] });
    expect(
      match([
        [0, -10, 100],
        [0, 7, 90],
      ]),
    ).toMatchObject({ results: [null, null], held: [['7', '630']] });
  });

  it('is what the file or the trader says it is', () => {
    expect(
      match([
        [0, -10, 100, { short: true }],
        [3, 4, 90],
      ]),
    ).toMatchObject({ results: [null, '40'], held: [['-6', '-600']] });
    expect(
      match([
        [0, -10, 100, { short: false }],
        [0, 10, 90],
      ]),
    ).toMatchObject({ results: [null, null], held: [['10', '900']] });
  });

  it('can turn a position round, as the end of one round trip and the start of the next', () => {
    const { record, results } = match([
      [0, 5, 100],
      [1, -8, 110, { fee: usd('8') }],
      [1, 3, 105],
    ]);
    expect(results).toEqual([null, '45', '12']);
    expect(
      record.roundTrips.map(({ direction, trades }) => [direction, ...trades.map(({ id }) => id)]),
    ).toEqual([
      ['LONG', '0', '1'],
      ['SHORT', '1', '2'],
    ]);
  });
});

it('a cover whose short is older than the record has no result, and opens nothing', () => {
  const { record, results, held } = match([[0, 10, 100, { short: true }]]);
  expect([results, held, record.trades[0]?.unmatchedQuantity]).toEqual([[null], [], '10']);
});

describe('a split', () => {
  const split = { date: dateOf(3), ratio: 3 };

  it.each<[string, Split[]]>([
    ['no market', []],
    ['a market for one of them', [split]],
  ])('adds its shares once to a holding in two currencies, with %s', (_, market) => {
    const inEuros = { price: { amount: '90', currency: 'EUR' } };
    const rows: Row[] = [
      [0, 10, 100],
      [1, 5, 90, inEuros],
    ];
    expect(match(rows, market, [{ addedShares: '30' }]).held).toEqual([
      ['30', '1000'],
      ['15', '450'],
    ]);
  });

  it.each<[string, Split[], Partial<StatedSplit>[]]>([
    ['the market', [split], []],
    ['a ratio in the file', [], [{ ratio: '3' }]],
    ['added shares in the file', [], [{ addedShares: '2' }]],
    ['the market and two files', [split], [{ addedShares: '2' }, { addedShares: '2' }]],
  ])('from %s makes 1 share at 890 into 3 that cost 890', (_, market, stated) => {
    expect(match([[0, 1, 890]], market, stated).held).toEqual([['3', '890']]);
    expect(
      match(
        [
          [0, 1, 890],
          [9, -3, 300],
        ],
        market,
        stated,
      ),
    ).toMatchObject({ results: [null, '10'], held: [] });
  });

  it('leaves alone a purchase on its day, and a holding before its day has come', () => {
    expect(match([[3, 1, 300]], [split, { date: dateOf(101), ratio: 10 }]).held).toEqual([
      ['1', '300'],
    ]);
  });

  it('leaves no dust after 1 for 3', () => {
    const reverse = [{ ...split, ratio: 1 / 3 }];
    expect(
      match(
        [
          [0, 1, 10],
          [0, 2, 10],
          [9, -1, 33],
        ],
        reverse,
      ),
    ).toMatchObject({ results: [null, null, '3'], held: [] });
  });
});

it('gives results and open costs that add up to the cash that changed hands', () => {
  const figure = (min: number, max: number, per: number) =>
    fc.integer({ min, max }).map((value) => Exact.div(value, per).toFixed());
  const rows = fc.array(
    fc.tuple(
      fc.integer({ min: 0, max: 9 }),
      figure(-5000, 5000, 1000).filter((shares) => shares !== '0'),
      figure(1, 1e6, 100),
      figure(0, 500, 100),
    ),
    { minLength: 1, maxLength: 30 },
  );
  fc.assert(
    fc.property(rows, fc.constantFrom(1, 2, 1.5, 0.1), (given, ratio) => {
      const trades = given.map(([day, shares, price, fee]): Row => [
        day,
        shares,
        price,
        { fee: usd(fee), short: Number(shares) < 0 },
      ]);
      const onLastBasis = sumOf(
        given.map(([day, shares]) => Exact.mul(shares, day < 5 ? ratio : 1)),
      );
      const splits = [{ date: dateOf(5), ratio }];
      expect(match(trades, splits).held[0]?.[0] ?? '0').toBe(onLastBasis.toFixed());

      const flat = onLastBasis.isZero()
        ? trades
        : [...trades, [10, onLastBasis.neg().toFixed(), 7] satisfies Row];
      const cash = sumOf(
        flat.map(([, shares, price, rest]) =>
          Exact.mul(shares, price).plus(rest?.fee?.amount ?? 0),
        ),
      ).neg();
      const { results, held } = match(flat, splits);
      expect(held).toEqual([]);
      expect(sumOf(results.map((result) => result ?? 0)).toNumber()).toBeCloseTo(
        cash.toNumber(),
        5,
      );
    }),
    { seed: 5, numRuns: 200 },
  );
});
