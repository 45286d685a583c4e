import { tradingDaysPerYear } from '../market/calendar.ts';
import type { Fundamentals } from '../market/fundamentals.ts';
import { asTradedFactor, STALE_AFTER_DAYS, type PriceHistory } from '../market/price-history.ts';
import { finishedBars } from '../market/sessions.ts';
import { isSimulated, type Instrument } from '../market/instrument.ts';
import { isUsListing } from '../market/us-listing.ts';
import { withoutNoise } from '../money/minor-units.ts';
import { dayOf, daysBetween, type Day } from '../time/day.ts';
import type { Instant } from '../time/instant.ts';
import {
  againstGrowth,
  againstLiquidity,
  againstMarketValue,
  againstRevenue,
  NO_US_COMPANY,
  type Objection,
} from './filters.ts';
import { dailyTradedValue, priceMeasuresOf } from './price-measures.ts';
import type { Filter } from './ranking.ts';
import type { ListedSymbol, Measured } from './survey.ts';

/** Three quarters, since a source often lacks the fourth quarter's report. */
const MAX_REPORT_AGE_DAYS = 275;

const isUsCompany = (instrument: Instrument) =>
  instrument.type === 'EQUITY' && (isSimulated(instrument.symbol) || isUsListing(instrument));

/** What needs no request of its own. */
export function screenListing(listed: ListedSymbol): Objection | null {
  const { mayBeUsCompany, marketValue, glance } = listed;
  if (!mayBeUsCompany) return NO_US_COMPANY;
  return (
    againstMarketValue(marketValue) ??
    (glance && againstLiquidity(glance.price, glance.dailyTradedValue))
  );
}

/** It reads only the bars that had finished by `asOf`. */
export function screenPrices(
  history: PriceHistory,
  marketValue: number | null,
  asOf: Instant,
): Measured | Objection {
  const { instrument, splits } = history;
  if (!isUsCompany(instrument)) return NO_US_COMPANY;
  const bars = finishedBars(history, asOf);
  const last = bars.at(-1);
  const measures = priceMeasuresOf(bars, tradingDaysPerYear(instrument));
  if (!last || !measures) {
    return { reason: 'PRICE_HISTORY', detail: 'It lacks seven months of daily prices.' };
  }
  if (measures.volatility === 0) {
    return { reason: 'LIQUIDITY', detail: 'Its price has not moved in six months.' };
  }
  const close = withoutNoise(last.close * asTradedFactor(splits, last.date));
  const traded = dailyTradedValue(bars, last.date);
  const { symbol, name, sector } = instrument;
  return (
    againstLiquidity(close, traded) ?? {
      measures,
      company: {
        symbol,
        name,
        sector,
        marketValue,
        dailyTradedValue: traded,
        annualRevenue: null,
        revenueGrowth: null,
        unchecked: [],
        close,
        closedOn: last.date,
      },
    }
  );
}

/** A share that has stopped trading cannot be compared with those that go on. */
export function againstStalePrices({ company }: Measured, newest: Day): Objection | null {
  if (daysBetween(company.closedOn, newest) <= STALE_AFTER_DAYS) return null;
  return { reason: 'PRICE_HISTORY', detail: `Its prices stop on ${company.closedOn}.` };
}

function annualRevenueOf({ revenue, period, currency }: Fundamentals): number | null {
  // A year's accounts without the line are how Yahoo shows a company that sells nothing yet.
  if (revenue === null) return period === 'TRAILING_YEAR' ? 0 : null;
  if (revenue <= 0) return 0;
  if (currency !== 'USD') return null;
  return period === 'QUARTER' ? 4 * revenue : revenue;
}

/** The last step, which also notes each filter that had no data. */
export function screenAccounts(
  { company, measures }: Measured,
  figures: Fundamentals | null,
): Measured | Objection {
  const reportedOn = figures && (figures.periodEnd ?? dayOf(figures.knownAt, 'UTC'));
  const recent =
    reportedOn && daysBetween(reportedOn, company.closedOn) <= MAX_REPORT_AGE_DAYS ? figures : null;
  const annualRevenue = recent && annualRevenueOf(recent);
  const revenueGrowth = recent?.revenueGrowth ?? null;
  const judgedBy: [Filter, number | null][] = [
    ['MARKET_VALUE', company.marketValue],
    ['LIQUIDITY', company.dailyTradedValue],
    ['REVENUE', annualRevenue],
    ['REVENUE_GROWTH', revenueGrowth],
  ];
  const unchecked = judgedBy.filter(([, figure]) => figure === null).map(([filter]) => filter);
  return (
    againstRevenue(annualRevenue) ??
    againstGrowth(revenueGrowth) ?? {
      measures,
      company: { ...company, annualRevenue, revenueGrowth, unchecked },
    }
  );
}
