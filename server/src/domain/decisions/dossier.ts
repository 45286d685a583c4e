import { earningsFindings, type EarningsCalendar } from '../facts/earnings-facts.ts';
import type { Fact } from '../facts/fact.ts';
import { valueOf } from '../facts/fact-reading.ts';
import type { Findings, Gap } from '../facts/fact-writer.ts';
import { forecastFindings, noForecast, type ForecastStart } from '../facts/forecast-facts.ts';
import type { KnownPrices } from '../facts/known-prices.ts';
import { priceFacts } from '../facts/price-facts.ts';
import { technicalFindings } from '../facts/technical-facts.ts';
import { horizonOf, type Horizon } from '../forecast/horizon.ts';
import { hostedCloses, type ForecastQuestion } from '../forecast/hosted.ts';
import { trendForecast } from '../forecast/trend.ts';
import type { Instrument } from '../market/instrument.ts';
import type { Sourced } from '../market/sourced.ts';
import type { Money } from '../money/money.ts';
import { priceAmount } from '../risk/exits.ts';
import type { RiskLimits } from '../risk/exposure.ts';
import { roundPrice } from '../text/formats.ts';
import type { Day } from '../time/day.ts';
import type { Instant } from '../time/instant.ts';
import type { Forecast } from './decision.ts';
import type { Outlook } from './depths.ts';

/** What the agents and the gate know of one symbol. It survives JSON, and holds no bars and no account. */
export interface Dossier {
  instrument: Instrument;
  asOf: Instant;
  horizon: Horizon;
  price: Money;
  priceDate: Day;
  priceWarning: string | null;
  forecast: Forecast | null;
  earnings: EarningsCalendar;
  limits: RiskLimits;
  /** As in `DossierTerms`. */
  windowDays?: number;
  facts: Fact[];
  gaps: Gap[];
  /** What hosted vendors are to add. Until then, `forecast` is the local trend, and has no facts. */
  awaited?: {
    forecast: { question: ForecastQuestion; start: ForecastStart } | null;
    posts: boolean;
  };
}

export interface DossierTerms {
  outlook: Outlook;
  asOf: Instant;
  limits: RiskLimits;
  /** Over how many trading days the call will be graded. Default: `GRADE_TRADING_DAYS`. */
  windowDays?: number;
}

/** Computes what prices can tell, and joins it with the findings from other sources. */
export function compileDossier(
  prices: KnownPrices,
  earningsDates: Sourced<Day[]> | { outage: string },
  fetched: readonly Findings[],
  { outlook, asOf, limits, windowDays }: DossierTerms,
  hosted: { forecast: boolean; posts: boolean },
): Dossier {
  const { instrument, bars, last, origin } = prices;
  const horizon = horizonOf(instrument, outlook, asOf);
  const forecast = trendForecast(bars, horizon.tradingDays);
  const earnings = earningsFindings(earningsDates, horizon.startsOn, asOf);
  const start = { close: last.close, origin };
  const question = hosted.forecast && forecast && { closes: hostedCloses(bars), trend: forecast };
  const local = forecast
    ? forecastFindings(instrument, start, { forecast, vendor: null, passedOver: [] })
    : noForecast(prices);
  const findings = [technicalFindings(prices), ...fetched, ...(question ? [] : [local])];
  const facts = [...priceFacts(prices), earnings.fact, ...findings.flatMap((found) => found.facts)];
  const close = roundPrice(valueOf(facts, 'close') ?? last.close);
  return {
    instrument,
    asOf,
    horizon,
    price: { amount: priceAmount(close), currency: instrument.currency },
    priceDate: last.date,
    priceWarning: prices.warning,
    forecast,
    earnings: earnings.calendar,
    limits,
    ...(windowDays !== undefined && { windowDays }),
    facts,
    gaps: findings.flatMap(({ gap }) => gap ?? []),
    awaited: { forecast: question ? { question, start } : null, posts: hosted.posts },
  };
}

/** Annualised: the steadier 60-day figure, or the 20-day one for a new listing. */
export function volatilityIn({ facts }: Dossier): number | null {
  return valueOf(facts, 'volatility60') ?? valueOf(facts, 'volatility20');
}
