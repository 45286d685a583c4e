import type { Day } from '../time/day.ts';
import type { Instant } from '../time/instant.ts';

/** A company's figures as known at one time. Ratios are fractions; null is not reported. */
export interface Fundamentals {
  /** When these figures became public. */
  knownAt: Instant;
  /** The source does not say when, so `knownAt` is only the time of asking. */
  undated?: true;
  /** What the totals cover. */
  period: 'QUARTER' | 'TRAILING_YEAR';
  periodEnd: Day | null;
  /** Of the totals, which can differ from the currency of the price. */
  currency: string;
  revenue: number | null;
  netIncome: number | null;
  operatingCashFlow: number | null;
  /** Against the same period a year earlier, like `earningsGrowth`. */
  revenueGrowth: number | null;
  earningsGrowth: number | null;
  grossMargin: number | null;
  operatingMargin: number | null;
  netMargin: number | null;
  /** Annualised. */
  returnOnEquity: number | null;
  /** Borrowings over equity: 1.45 is 145 %. */
  debtToEquity: number | null;
  /** All liabilities over equity, from sources that do not single out borrowings. */
  liabilitiesToEquity: number | null;
  /** Trailing. Null where a source's per-share basis cannot be trusted. */
  priceToEarnings: number | null;
  /** The figures that came from another source than the rest. */
  borrowed?: { source: string; keys: FigureKey[] };
}

const FIGURE_KEYS = [
  'revenue',
  'netIncome',
  'operatingCashFlow',
  'revenueGrowth',
  'earningsGrowth',
  'grossMargin',
  'operatingMargin',
  'netMargin',
  'returnOnEquity',
  'debtToEquity',
  'liabilitiesToEquity',
  'priceToEarnings',
] as const;
export type FigureKey = (typeof FIGURE_KEYS)[number];

/** Nothing is borrowed for another period, or beside totals in another currency. */
export function withGapsFilled(
  own: Fundamentals,
  other: Fundamentals,
  source: string,
): Fundamentals {
  const hasTotals = (own.revenue ?? own.netIncome ?? own.operatingCashFlow) !== null;
  if (own.period !== other.period || (hasTotals && own.currency !== other.currency)) return own;
  const keys = FIGURE_KEYS.filter((key) => own[key] === null && other[key] !== null);
  const filled = { ...own, currency: other.currency, borrowed: { source, keys } };
  for (const key of keys) filled[key] = other[key];
  return filled;
}
