import { DEMO_GAUGES } from '../../domain/market/benchmarks.ts';
import type { Instrument } from '../../domain/market/instrument.ts';
import type { Split } from '../../domain/market/price-history.ts';
import { COMPANIES } from './companies.ts';
import type { Company } from './company.ts';
import { companyEventsIn, scheduleOf, shocksIn, type Schedule } from './events.ts';
import { createWalk, type Walk } from './walk.ts';

/** A series whose logarithm is a trend plus a weighted sum of walks. */
export interface Listing {
  instrument: Instrument;
  firstPrice: number;
  /** Yearly; null for a level that has no trend, such as a yield. */
  growth: number | null;
  weights: [Walk, number][];
  decimals: number;
  splits: Split[];
  shocks: Schedule;
  /** Null for a gauge. */
  business: Business | null;
}

export interface Business {
  company: Company;
  schedule: Schedule;
  /** The part of the price that is the company's own doing. */
  fortunes: Walk;
}

/** Slow enough that no trade can live on it, and quick enough to tie a price to its trend. */
const PRICE_HALF_LIFE_DAYS = 550;
/** About 16 % a year, over 365 trading days. */
const INDEX_DAILY_DEVIATION = 0.008;

function steadyWalk(key: string, halfLifeDays: number, dailyDeviation: number): Walk {
  return createWalk({ key, halfLifeDays, dailyDeviation: () => dailyDeviation });
}

/** Every demo symbol. No price is generated until one is asked for. */
export function createListings(): Listing[] {
  const shocks = scheduleOf(shocksIn);
  const nerves = steadyWalk('nerves', 40, 0.035);
  const marketTerms = {
    key: 'market',
    schedule: shocks,
    dailyDeviation: (dayNumber: number) =>
      INDEX_DAILY_DEVIATION * Math.exp(nerves(dayNumber).close),
  };
  const market = createWalk({ ...marketTerms, halfLifeDays: PRICE_HALF_LIFE_DAYS });
  // The market's own steps, soon forgotten: volatility leaps on a fall, and then subsides.
  const recentMarket = createWalk({ ...marketTerms, halfLifeDays: 12 });
  const technology = steadyWalk('technology', PRICE_HALF_LIFE_DAYS, 0.004);
  const rates = steadyWalk('rates', 700, 0.01);
  const terms = { currency: 'USD', timeZone: 'UTC' };

  const gauge = (
    symbol: string,
    name: string,
    series: Pick<Listing, 'firstPrice' | 'growth' | 'decimals'>,
    ...weights: Listing['weights']
  ): Listing => ({
    instrument: { symbol, name, aliases: [], type: 'INDEX', sector: null, ...terms },
    ...series,
    weights,
    splits: [],
    shocks,
    business: null,
  });

  const stock = (company: Company): Listing => {
    const { symbol, name, shortName, sector, firstPrice, growth, splits } = company;
    const schedule = scheduleOf((quarter) => companyEventsIn(company, quarter));
    const fortunes = createWalk({
      key: symbol,
      halfLifeDays: PRICE_HALF_LIFE_DAYS,
      dailyDeviation: () => company.dailyDeviation,
      schedule,
    });
    const weights: Listing['weights'] = [
      [market, company.beta],
      [fortunes, 1],
    ];
    if (sector === 'Technology') weights.push([technology, 1]);
    return {
      instrument: { symbol, name, aliases: [shortName], type: 'EQUITY', sector, ...terms },
      firstPrice,
      growth,
      weights,
      decimals: 2,
      splits,
      shocks,
      business: { company, schedule, fortunes },
    };
  };

  const { broadIndex, techIndex, volatility, tenYearYield } = DEMO_GAUGES;
  return [
    ...COMPANIES.map(stock),
    gauge(broadIndex, 'Demo Broad Index', { firstPrice: 3000, growth: 0.08, decimals: 2 }, [
      market,
      1,
    ]),
    gauge(
      techIndex,
      'Demo Technology Index',
      { firstPrice: 9000, growth: 0.11, decimals: 2 },
      [market, 1.25],
      [technology, 1],
    ),
    gauge(
      volatility,
      'Demo Volatility Index',
      { firstPrice: 19, growth: null, decimals: 2 },
      [nerves, 0.7],
      [recentMarket, -4],
    ),
    gauge(tenYearYield, 'Demo 10-Year Yield', { firstPrice: 3.2, growth: null, decimals: 3 }, [
      rates,
      1,
    ]),
  ];
}
