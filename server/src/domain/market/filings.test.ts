import { expect, it } from 'vitest';
import { DAY_MS } from '../time/instant.ts';
import { fundamentalsFrom, type Filing } from './filings.ts';

function filing(periodEnd: string, figures: Partial<Filing> = {}): Filing {
  return {
    periodEnd,
    knownAt: Date.parse(periodEnd) + 30 * DAY_MS,
    revenue: 1000,
    grossProfit: 400,
    operatingIncome: 200,
    netIncome: 100,
    operatingCashFlow: 150,
    assets: 5000,
    liabilities: 3000,
    equity: 2000,
    ...figures,
  };
}

const latestOf = (...filings: Filing[]) => fundamentalsFrom(filings, Infinity, 'USD');

it('compares with the same quarter a year before, though the fourth quarter is missing', () => {
  const figures = latestOf(
    filing('2022-12-31', { revenue: 1 }),
    filing('2023-04-01', { revenue: 800, netIncome: 50 }),
    filing('2023-07-01'),
    filing('2023-09-30'),
    filing('2024-03-30'),
  );
  expect(figures).toMatchObject({
    periodEnd: '2024-03-30',
    revenueGrowth: 0.25,
    earningsGrowth: 1,
    grossMargin: 0.4,
    returnOnEquity: 0.2,
    priceToEarnings: null,
  });
});

it('gives no growth without that quarter, or from a loss', () => {
  expect(latestOf(filing('2023-12-31'), filing('2024-03-31'))?.revenueGrowth).toBeNull();
  const loss = filing('2023-03-31', { netIncome: -50 });
  expect(latestOf(loss, filing('2024-03-31'))?.earningsGrowth).toBeNull();
});

it('takes liabilities from assets less equity', () => {
  expect(latestOf(filing('2024-03-31', { liabilities: 7 }))?.liabilitiesToEquity).toBe(1.5);
});

it('does not turn a loss over negative equity into a fine return', () => {
  const figures = latestOf(filing('2024-03-31', { netIncome: -100, equity: -500 }));
  expect(figures).toMatchObject({
    returnOnEquity: null,
    liabilitiesToEquity: null,
    netMargin: -0.1,
  });
});

it('uses an amendment only once it is public', () => {
  const first = filing('2024-03-31');
  const amended = { ...first, revenue: 900, knownAt: first.knownAt + DAY_MS };
  const revenueAt = (asOf: number) => fundamentalsFrom([first, amended], asOf, 'USD')?.revenue;
  expect([first.knownAt - 1, first.knownAt, amended.knownAt].map(revenueAt)).toEqual([
    undefined,
    1000,
    900,
  ]);
});
