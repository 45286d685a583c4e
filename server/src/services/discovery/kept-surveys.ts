import { z } from 'zod';
import { FILTERS, LEFT_OUT_REASONS } from '../../domain/discovery/ranking.ts';
import type { Survey } from '../../domain/discovery/survey.ts';
import { UnavailableError } from '../../domain/failures/refusals.ts';
import { HOUR_MS, MINUTE_MS, type Instant } from '../../domain/time/instant.ts';
import type { Clock } from '../../ports/clock.ts';
import type { MarketCache } from '../../ports/market-cache.ts';

const LIFETIME_MS = HOUR_MS;
const PARTIAL_LIFETIME_MS = 5 * MINUTE_MS;

const figure = z.number().nullable();
const formation = z.object({ change: z.number(), upLessDown: z.number() });
const named = { symbol: z.string(), name: z.string() };

const storedSurvey: z.ZodType<Survey> = z.object({
  asOf: z.number(),
  passed: z.array(
    z.object({
      company: z.object({
        ...named,
        sector: z.string().nullable(),
        marketValue: figure,
        annualRevenue: figure,
        revenueGrowth: figure,
        dailyTradedValue: figure,
        unchecked: z.array(z.enum(FILTERS)),
        close: z.number(),
        closedOn: z.string(),
      }),
      measures: z.object({
        threeMonths: formation,
        sixMonths: formation,
        nearHigh: z.number(),
        volatility: z.number(),
      }),
    }),
  ),
  leftOut: z.array(z.object({ ...named, reason: z.enum(LEFT_OUT_REASONS), detail: z.string() })),
  notices: z.array(z.string()),
  whole: z.boolean(),
});

/** The latest survey under each key, for every process. A failing cache only costs a new survey. */
export function keptSurveys(cache: MarketCache, clock: Clock) {
  const underWay = new Map<string, Promise<{ survey: Survey; fallback: boolean }>>();

  async function read(key: string, take: (asOf: Instant) => Promise<Survey>) {
    const entry = await cache.get(key).catch(() => null);
    const stored = storedSurvey.safeParse(entry?.value).data;
    const now = clock.now();
    // A practice that starts earlier must not meet what a later one saw.
    const last = stored && stored.asOf <= now ? stored : null;
    if (entry && last) {
      // By both clocks: a practice clock can leap a week, or stand still while the files change.
      const age = Math.max(now - last.asOf, Date.now() - entry.fetchedAt);
      if (age < (last.whole ? LIFETIME_MS : PARTIAL_LIFETIME_MS)) {
        return { survey: last, fallback: false };
      }
    }
    try {
      const survey = await take(now);
      await cache.put(key, { value: survey, fetchedAt: Date.now() }).catch(() => {});
      return { survey, fallback: false };
    } catch (error) {
      if (!(error instanceof UnavailableError) || !last) throw error;
      return { survey: last, fallback: true };
    }
  }

  return (key: string, take: (asOf: Instant) => Promise<Survey>) => {
    // Callers share a survey under way, unless a practice clock has leapt since it began.
    const name = `${key} ${Math.floor(clock.now() / LIFETIME_MS)}`;
    const pending = underWay.get(name) ?? read(key, take).finally(() => underWay.delete(name));
    underWay.set(name, pending);
    return pending;
  };
}
