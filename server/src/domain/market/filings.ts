import { daysBetween, type Day } from '../time/day.ts';
import type { Instant } from '../time/instant.ts';
import type { Fundamentals } from './fundamentals.ts';

/** One quarter's totals. Per-share figures are left out: their basis differs between filings. */
export interface Filing {
  periodEnd: Day;
  knownAt: Instant;
  revenue: number | null;
  grossProfit: number | null;
  operatingIncome: number | null;
  netIncome: number | null;
  operatingCashFlow: number | null;
  assets: number | null;
  liabilities: number | null;
  equity: number | null;
}

/** A fiscal year of 52 or 53 weeks puts the same quarter up to a week or two off the calendar's. */
const YEAR_SLACK_DAYS = 15;
const QUARTERS_A_YEAR = 4;

/** A ratio over a loss or over negative equity has the wrong sign, and so no meaning. */
function ratio(part: number | null, whole: number | null | undefined): number | null {
  return part !== null && typeof whole === 'number' && whole > 0 ? part / whole : null;
}

function growth(now: number | null, before: number | null | undefined): number | null {
  const multiple = ratio(now, before);
  return multiple === null ? null : multiple - 1;
}

/** The latest quarter that was public by `asOf`, as last amended by then. */
export function fundamentalsFrom(
  filings: readonly Filing[],
  asOf: Instant,
  currency: string,
): Fundamentals | null {
  const known = filings
    .filter((filing) => filing.knownAt <= asOf)
    .toSorted((a, b) => daysBetween(a.periodEnd, b.periodEnd) || b.knownAt - a.knownAt);
  const [latest] = known;
  if (!latest) return null;
  // Found by date and not by counting back four, because fourth quarters are often missing.
  const yearBefore = known.find(
    ({ periodEnd }) => Math.abs(daysBetween(periodEnd, latest.periodEnd) - 365) <= YEAR_SLACK_DAYS,
  );
  const { revenue, netIncome, assets, equity } = latest;
  // Extracts of filings often hold some other line under "liabilities"; the balance cannot be off.
  const liabilities = assets !== null && equity !== null ? assets - equity : latest.liabilities;
  return {
    knownAt: latest.knownAt,
    period: 'QUARTER',
    periodEnd: latest.periodEnd,
    currency,
    revenue,
    netIncome,
    operatingCashFlow: latest.operatingCashFlow,
    revenueGrowth: growth(revenue, yearBefore?.revenue),
    earningsGrowth: growth(netIncome, yearBefore?.netIncome),
    grossMargin: ratio(latest.grossProfit, revenue),
    operatingMargin: ratio(latest.operatingIncome, revenue),
    netMargin: ratio(netIncome, revenue),
    returnOnEquity: ratio(netIncome === null ? null : netIncome * QUARTERS_A_YEAR, equity),
    debtToEquity: null,
    liabilitiesToEquity: ratio(liabilities, equity),
    priceToEarnings: null,
  };
}
