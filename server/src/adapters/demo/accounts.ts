import type { Fundamentals } from '../../domain/market/fundamentals.ts';
import { MINUTE_MS, type Instant } from '../../domain/time/instant.ts';
import { dateOf, dayNumberAt, firstDayOf, instantAt, quarterOf } from './calendar.ts';
import { drawsFor } from './draws.ts';
import { reportIn, type PlantedEvent } from './events.ts';
import type { Business } from './listings.ts';
import type { Tape } from './tape.ts';
import { trendAt } from './trend.ts';

/** How much of the stock's own rise or fall the accounts bear out. The rest moves the multiple. */
const REVENUE_RESPONSE = 0.2;
const NET_MARGIN_RESPONSE = 0.35;
const GROSS_MARGIN_RESPONSE = 0.05;
/** What interest and tax leave of operating profit. */
const NET_SHARE_OF_OPERATING = 0.76;
const USUAL_RETURN_ON_EQUITY = 0.16;
const NEWS_LEAD_MS = 25 * MINUTE_MS;

/** When an event is first public: before the hour in which the price jumps. */
export function announcedAt({ dayNumber, hour }: PlantedEvent): Instant {
  return instantAt(dayNumber, hour) - NEWS_LEAD_MS;
}

function booksOf({ company, fortunes }: Business, reportQuarter: number) {
  const lastDay = firstDayOf(reportQuarter) - 1;
  // The surprise is in the figures, so that a beat reads better than a miss would have.
  const standing =
    lastDay < -1
      ? 0
      : (lastDay < 0 ? 0 : fortunes(lastDay).close) + reportIn(company, reportQuarter).jump;
  const size = company.accounts.revenue * Math.exp(trendAt(company.growth, lastDay));
  const revenue = Math.round(size * Math.exp(REVENUE_RESPONSE * standing));
  const netMargin = company.accounts.netMargin * Math.exp(NET_MARGIN_RESPONSE * standing);
  const equity = (4 * size * company.accounts.netMargin) / USUAL_RETURN_ON_EQUITY;
  return { lastDay, standing, revenue, netIncome: Math.round(revenue * netMargin), equity };
}

/** The figures published during that quarter. They have no multiple, which needs a price. */
export function reportedIn(business: Business, quarter: number) {
  const { company } = business;
  const { lastDay, standing, revenue, netIncome, equity } = booksOf(business, quarter);
  const yearBefore = booksOf(business, quarter - 4);
  const cashPerProfit = drawsFor(company.symbol, 'cash', quarter).between(1.05, 1.4);
  const debtToEquity = company.accounts.debtToEquity * Math.exp(-REVENUE_RESPONSE * standing);
  return {
    knownAt: announcedAt(reportIn(company, quarter)),
    period: 'QUARTER' as const,
    periodEnd: dateOf(lastDay),
    currency: 'USD',
    revenue,
    netIncome,
    operatingCashFlow: Math.round(netIncome * cashPerProfit),
    revenueGrowth: revenue / yearBefore.revenue - 1,
    earningsGrowth: netIncome / yearBefore.netIncome - 1,
    grossMargin: company.accounts.grossMargin * Math.exp(GROSS_MARGIN_RESPONSE * standing),
    operatingMargin: netIncome / revenue / NET_SHARE_OF_OPERATING,
    netMargin: netIncome / revenue,
    returnOnEquity: (4 * netIncome) / equity,
    debtToEquity,
    liabilitiesToEquity: null,
  };
}

/** At that day's close. No company issues or buys back a share. */
export function marketValueOn({ company }: Business, tape: Tape, dayNumber: number): number {
  const { revenue, netMargin, priceToEarnings } = company.accounts;
  const shares = (priceToEarnings * 4 * revenue * netMargin) / company.firstPrice;
  return tape.unsplitClose(dayNumber) * shares;
}

/** The latest report that was public at the instant, with the multiple at the last close. */
export function fundamentalsAt(business: Business, tape: Tape, asOf: Instant): Fundamentals | null {
  const today = dayNumberAt(asOf);
  if (today < 1) return null;
  const { company } = business;
  const current = quarterOf(today);
  const quarter = announcedAt(reportIn(company, current)) <= asOf ? current : current - 1;
  const yearsProfit = [0, 1, 2, 3].reduce(
    (sum, back) => sum + booksOf(business, quarter - back).netIncome,
    0,
  );
  return {
    ...reportedIn(business, quarter),
    priceToEarnings: marketValueOn(business, tape, today - 1) / yearsProfit,
  };
}
