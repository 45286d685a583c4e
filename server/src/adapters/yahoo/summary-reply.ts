import { z } from 'zod';
import type { Fundamentals } from '../../domain/market/fundamentals.ts';
import type { Instrument } from '../../domain/market/instrument.ts';
import { quotingUnitOf, withoutNoise } from '../../domain/money/minor-units.ts';
import { dayOf, type Day } from '../../domain/time/day.ts';
import type { Instant } from '../../domain/time/instant.ts';
import { figure, instant, label, listOf } from './reply-fields.ts';

/** A module that does not apply to the symbol is left out of the reply. */
export const fundamentalsReply = z.object({
  financialData: z
    .object({
      financialCurrency: label,
      totalRevenue: figure,
      operatingCashflow: figure,
      revenueGrowth: figure,
      earningsGrowth: figure,
      grossMargins: figure,
      operatingMargins: figure,
      profitMargins: figure,
      returnOnEquity: figure,
      debtToEquity: figure,
    })
    .optional(),
  defaultKeyStatistics: z
    .object({ netIncomeToCommon: figure, mostRecentQuarter: instant.nullable().catch(null) })
    .optional(),
  summaryDetail: z.object({ trailingPE: figure, currency: label }).optional(),
});

export function fundamentalsOf(
  reply: z.infer<typeof fundamentalsReply>,
  instrument: Instrument,
  knownAt: Instant,
): Fundamentals | null {
  const { financialData: data, defaultKeyStatistics: statistics, summaryDetail: detail } = reply;
  if (!data || Object.values(data).every((value) => typeof value !== 'number')) return null;
  const quarterEnd = statistics?.mostRecentQuarter;
  // Yahoo divides prices in pence by figures in pounds, so that ratios come out 100 times too large.
  const inMinorUnits = quotingUnitOf(detail?.currency ?? '', instrument.type).perMajor !== 1;
  return {
    knownAt,
    undated: true,
    period: 'TRAILING_YEAR',
    periodEnd: quarterEnd ? dayOf(quarterEnd, 'UTC') : null,
    currency: quotingUnitOf(data.financialCurrency ?? instrument.currency, instrument.type)
      .currency,
    revenue: data.totalRevenue,
    netIncome: statistics?.netIncomeToCommon ?? null,
    operatingCashFlow: data.operatingCashflow,
    revenueGrowth: data.revenueGrowth,
    earningsGrowth: data.earningsGrowth,
    // Exactly 0 is how Yahoo writes a margin that does not apply, such as a bank's gross margin.
    grossMargin: data.grossMargins || null,
    operatingMargin: data.operatingMargins || null,
    netMargin: data.profitMargins || null,
    returnOnEquity: data.returnOnEquity,
    debtToEquity: data.debtToEquity === null ? null : withoutNoise(data.debtToEquity / 100),
    liabilitiesToEquity: null,
    priceToEarnings: inMinorUnits ? null : (detail?.trailingPE ?? null),
  };
}

const instants = listOf(instant).catch([]);

export const calendarReply = z.object({
  calendarEvents: z
    .object({
      earnings: z
        .object({
          earningsDate: instants,
          earningsCallDate: instants,
          isEarningsDateEstimate: z.boolean().catch(false),
        })
        .optional(),
    })
    .optional(),
});

/** The latest call and the next report. An estimate is a range, of which the first day counts. */
export function earningsDatesOf(
  reply: z.infer<typeof calendarReply>,
  { timeZone }: Instrument,
  now: Instant,
): Day[] {
  const earnings = reply.calendarEvents?.earnings;
  if (!earnings) return [];
  // An estimated date that has passed is no evidence that a report came.
  const upcoming = earnings.earningsDate.filter(
    (at) => !earnings.isEarningsDateEstimate || at > now,
  );
  const days = [...earnings.earningsCallDate, ...upcoming.slice(0, 1)].map((at) =>
    dayOf(at, timeZone),
  );
  return [...new Set(days)].toSorted();
}
