import type { LeftOut } from './ranking.ts';

const SCREEN = {
  minMarketValue: 1e9,
  maxMarketValue: 50e9,
  /** A hundred times an order of 100,000 USD. */
  minDailyTradedValue: 10e6,
  /** Below this the spread is a large part of the price. Momentum studies drop such shares too. */
  minPrice: 5,
  /** It keeps out shells, and companies whose only income is a grant or a licence fee. */
  minAnnualRevenue: 100e6,
} as const;

export type Objection = Pick<LeftOut, 'reason' | 'detail'>;

const amounts = new Intl.NumberFormat('en-US', {
  notation: 'compact',
  compactDisplay: 'long',
  maximumSignificantDigits: 4,
});
const percents = new Intl.NumberFormat('en-US', { style: 'percent', maximumSignificantDigits: 2 });
const inUsd = (amount: number) => `${amounts.format(amount)} USD`;

export const NO_US_COMPANY: Objection = {
  reason: 'US_COMPANY',
  detail: 'It is not the ordinary share of a company listed in the US.',
};

// Each filter gives null for a figure that passes, and for one that is unknown.

export function againstMarketValue(value: number | null): Objection | null {
  const { minMarketValue: min, maxMarketValue: max } = SCREEN;
  if (value === null || (value >= min && value <= max)) return null;
  const bound = value < min ? `under ${inUsd(min)}` : `over ${inUsd(max)}`;
  return { reason: 'MARKET_VALUE', detail: `Its market value of ${inUsd(value)} is ${bound}.` };
}

export function againstLiquidity(price: number, tradedValue: number | null): Objection | null {
  const { minPrice, minDailyTradedValue: min } = SCREEN;
  if (price < minPrice) {
    const detail = `Its price of ${inUsd(price)} is under ${inUsd(minPrice)}.`;
    return { reason: 'LIQUIDITY', detail };
  }
  if (tradedValue === null || tradedValue >= min) return null;
  const detail = `It trades ${inUsd(tradedValue)} a day, which is under ${inUsd(min)}.`;
  return { reason: 'LIQUIDITY', detail };
}

export function againstRevenue(annual: number | null): Objection | null {
  const min = SCREEN.minAnnualRevenue;
  if (annual === null || annual >= min) return null;
  const detail =
    annual <= 0
      ? 'It reports no revenue.'
      : `Its revenue of ${inUsd(annual)} a year is under ${inUsd(min)}.`;
  return { reason: 'REVENUE', detail };
}

export function againstGrowth(growth: number | null): Objection | null {
  if (growth === null || growth > 0) return null;
  const change = growth === 0 ? 'did not grow' : `fell ${percents.format(-growth)}`;
  return { reason: 'REVENUE_GROWTH', detail: `Its revenue ${change} from a year before.` };
}
