import { expect, test } from 'vitest';
import { instrumentOf } from '../../../test/support/stub-source.ts';
import type { Outlook } from '../decisions/depths.ts';
import type { Fundamentals } from '../market/fundamentals.ts';
import type { Bar, PriceHistory } from '../market/price-history.ts';
import { addDays } from '../time/day.ts';
import { againstMarketValue } from './filters.ts';
import type { ScorePartKind } from './ranking.ts';
import { rankCompanies } from './score.ts';
import { screenAccounts, screenPrices } from './screen.ts';
import type { Measured } from './survey.ts';

const LAST_DAY = '2024-06-28';
const AS_OF = Date.parse('2024-06-28T21:00:00Z');

/** A bar for every day. `change` gives the return of the day that many days before the last. */
function historyOf(symbol: string, change: (daysAgo: number) => number, days = 400): PriceHistory {
  let close = 100;
  const bars = Array.from({ length: days }, (_, index): Bar => {
    const daysAgo = days - 1 - index;
    close *= 1 + change(daysAgo);
    const prices = { open: close, high: close, low: close, close, adjustedClose: close };
    return { date: addDays(LAST_DAY, -daysAgo), ...prices, volume: 1e6, unfinished: false };
  });
  return { instrument: instrumentOf(symbol), bars, splits: [], dividends: [] };
}

function measured(history: PriceHistory, asOf = AS_OF): Measured {
  const result = screenPrices(history, 5e9, asOf);
  if ('reason' in result) throw new Error(result.detail);
  return result;
}

const steady = (daysAgo: number) => (daysAgo % 3 === 0 ? -0.001 : 0.002);

test('the latest month counts for the high and the volatility, and not for momentum', () => {
  const calm = measured(historyOf('CALM', steady)).measures;
  const crashed = measured(historyOf('FELL', (ago) => (ago === 29 ? -0.5 : steady(ago)))).measures;
  expect([crashed.threeMonths, crashed.sixMonths]).toEqual([calm.threeMonths, calm.sixMonths]);
  expect(crashed.nearHigh).toBeLessThan(0.55);
  expect(crashed.volatility).toBeGreaterThan(10 * calm.volatility);
});

const pointsIn = (kind: ScorePartKind, histories: PriceHistory[], outlook: Outlook = 'WEEK') =>
  Object.fromEntries(
    rankCompanies(
      histories.map((history) => measured(history)),
      outlook,
    ).map(({ symbol, parts }) => [symbol, parts.find((part) => part.kind === kind)?.points]),
  );

test('a greater gain in one leap wins on momentum, and loses on smoothness and for its risk', () => {
  const all = [
    historyOf('FALL', (ago) => -steady(ago)),
    historyOf('LEAP', (ago) => (ago === 60 ? 0.3 : 0.001 * (-1) ** ago)),
    historyOf('STEP', steady),
  ];
  expect(pointsIn('MOMENTUM', all)).toEqual({ LEAP: 25, STEP: 12.5, FALL: 0 });
  expect(pointsIn('SMOOTHNESS', all)).toEqual({ STEP: 25, LEAP: 12.5, FALL: 0 });
  expect(pointsIn('SCALED_MOMENTUM', all)).toEqual({ STEP: 25, LEAP: 12.5, FALL: 0 });
});

test('a short outlook prefers the recent rise, and a long one the earlier', () => {
  const both = [
    historyOf('LATE', (ago) => (ago === 60 ? 0.1 : 0)),
    historyOf('SOON', (ago) => (ago === 180 ? 0.3 : 0)),
  ];
  expect(pointsIn('MOMENTUM', both, 'DAY')).toEqual({ LATE: 25, SOON: 0 });
  expect(pointsIn('MOMENTUM', both, 'MONTH')).toEqual({ LATE: 0, SOON: 25 });
});

test('a tie shares the points, and a lone candidate gets half', () => {
  const twins = [historyOf('ONE', steady), historyOf('TWO', steady)];
  expect(pointsIn('NEAR_HIGH', twins)).toEqual({ ONE: 12.5, TWO: 12.5 });
  expect(pointsIn('NEAR_HIGH', twins.slice(1))).toEqual({ TWO: 12.5 });
});

test('neither a session still open nor a later split is seen', () => {
  const history = historyOf('SPLT', steady);
  const split = {
    ...history,
    splits: [{ date: '2024-09-02', ratio: 64 }],
    bars: history.bars.map((bar) => ({ ...bar, close: bar.close / 64, volume: 64e6 })),
  };
  const noon = Date.parse('2024-06-28T16:00:00Z');
  expect(measured(split, noon)).toEqual(measured({ ...history, bars: history.bars.slice(0, -1) }));
});

test.each([
  ['a recent listing', historyOf('NEWS', steady, 200), 'PRICE_HISTORY'],
  ['a price that never moves', historyOf('FLAT', () => 0), 'LIQUIDITY'],
  [
    'a share under 5 USD',
    historyOf('TINY', (ago) => (ago === 300 ? -0.98 : steady(ago))),
    'LIQUIDITY',
  ],
  ['a preferred share', historyOf('BANK-PA', steady), 'US_COMPANY'],
])('%s is left out', (_name, history, reason) => {
  expect(screenPrices(history, 5e9, AS_OF)).toMatchObject({ reason });
});

test('the bounds of market value are inside the screen', () => {
  const passes = [0.99e9, 1e9, 50e9, 50.1e9].map((value) => againstMarketValue(value) === null);
  expect(passes).toEqual([false, true, true, false]);
});

const QUARTER: Fundamentals = {
  knownAt: Date.parse('2024-05-01'),
  period: 'QUARTER',
  periodEnd: '2024-03-31',
  currency: 'USD',
  revenue: 25e6,
  revenueGrowth: 0.1,
  netIncome: null,
  operatingCashFlow: null,
  earningsGrowth: null,
  grossMargin: null,
  operatingMargin: null,
  netMargin: null,
  returnOnEquity: null,
  debtToEquity: null,
  liabilitiesToEquity: null,
  priceToEarnings: null,
};

test.each<[string, Partial<Fundamentals>, string | string[]]>([
  ['a quarter counts four times', {}, []],
  ['a year counts once', { period: 'TRAILING_YEAR' }, 'REVENUE'],
  ['a year without the line has none', { period: 'TRAILING_YEAR', revenue: null }, 'REVENUE'],
  ['level is not growing', { revenueGrowth: 0 }, 'REVENUE_GROWTH'],
  ['yen are not dollars', { currency: 'JPY' }, ['REVENUE']],
  ['an old report says nothing', { periodEnd: '2023-03-31' }, ['REVENUE', 'REVENUE_GROWTH']],
])('revenue: %s', (_name, change, expected) => {
  const result = screenAccounts(measured(historyOf('FIRM', steady)), { ...QUARTER, ...change });
  expect('reason' in result ? result.reason : result.company.unchecked).toEqual(expected);
});
