import { z } from 'zod';
import { withoutNoise } from '../../domain/money/minor-units.ts';
import type { MarketVendor } from '../../ports/market-vendor.ts';
import { finnhubForSymbol, finnhubSymbol } from './finnhub-client.ts';

const plain = z.number().nullable().catch(null);
const perCent = plain.transform((value) => (value === null ? null : withoutNoise(value / 100)));

const reply = z.object({
  metric: z.object({
    revenueGrowthTTMYoy: perCent,
    epsGrowthTTMYoy: perCent,
    grossMarginTTM: perCent,
    operatingMarginTTM: perCent,
    netProfitMarginTTM: perCent,
    roeTTM: perCent,
    'totalDebt/totalEquityQuarterly': plain,
    peTTM: plain,
  }),
});

/** Ratios only: Finnhub's metrics hold no totals, and do not say when their period ended. */
export const finnhubFundamentals: MarketVendor['fundamentals'] = (instrument) => {
  const symbol = finnhubSymbol(instrument);
  if (symbol === null || instrument.type !== 'EQUITY') return null;
  return async (access) => {
    const { metric } = await finnhubForSymbol(access, {
      path: '/api/v1/stock/metric',
      query: { symbol, metric: 'all' },
      reply,
    });
    if (Object.values(metric).every((value) => !value)) return null;
    return {
      knownAt: Date.now(),
      undated: true,
      period: 'TRAILING_YEAR',
      periodEnd: null,
      currency: instrument.currency,
      revenue: null,
      netIncome: null,
      operatingCashFlow: null,
      revenueGrowth: metric.revenueGrowthTTMYoy,
      earningsGrowth: metric.epsGrowthTTMYoy,
      // A margin of exactly 0 is one that does not apply, as at Yahoo.
      grossMargin: metric.grossMarginTTM || null,
      operatingMargin: metric.operatingMarginTTM || null,
      netMargin: metric.netProfitMarginTTM || null,
      returnOnEquity: metric.roeTTM,
      debtToEquity: metric['totalDebt/totalEquityQuarterly'],
      liabilitiesToEquity: null,
      priceToEarnings: metric.peTTM || null,
    };
  };
};
