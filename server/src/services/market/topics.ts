import { z } from 'zod';
import type { Candle } from '../../domain/market/candles.ts';
import type { Fundamentals } from '../../domain/market/fundamentals.ts';
import { historySchema } from '../../domain/market/history-schema.ts';
import type { InstrumentMatch } from '../../domain/market/instrument.ts';
import type { PriceHistory, Quote } from '../../domain/market/price-history.ts';
import type { Article, SocialPost } from '../../domain/news/article.ts';
import type { Day } from '../../domain/time/day.ts';
import { HOUR_MS, MINUTE_MS, SECOND_MS } from '../../domain/time/instant.ts';

/** One kind of answer from a live source. */
export interface Topic<Value> {
  name: string;
  /** How long an answer is reused before the source is asked again. */
  lifetimeMs: number;
  /** Checks what the shared cache gives back. Null keeps the topic out of that cache. */
  schema: z.ZodType<Value> | null;
  /** No other source has it, so a rest after failures would only prolong an outage. */
  irreplaceable?: true;
}

const figure = z.number().nullable();
const text = z.string().nullable();

export const HISTORY: Topic<PriceHistory | null> = {
  name: 'history',
  irreplaceable: true,
  // The last bar moves during the session, and a gap may be filled at any time.
  lifetimeMs: 2 * MINUTE_MS,
  schema: historySchema,
};

/** A twentieth of a long history, so that a scan of hundreds of symbols reads and writes little. */
export const RECENT_HISTORY: Topic<PriceHistory | null> = { ...HISTORY, name: 'recent' };

export const QUOTE: Topic<Quote | null> = {
  name: 'quote',
  lifetimeMs: 15 * SECOND_MS,
  schema: z.object({
    price: z.number(),
    previousClose: figure,
    at: z.number(),
    open: figure.optional(),
    high: figure.optional(),
    low: figure.optional(),
    volume: figure.optional(),
    endOfDay: z.boolean().optional(),
  }),
};

/** It changes once a day, and comes out of the smallest quota. */
export const END_OF_DAY_QUOTE: Topic<Quote | null> = { ...QUOTE, lifetimeMs: HOUR_MS };

/** Each window is a new subject, so these stay out of the shared cache. */
export const CANDLES: Topic<{ candles: Candle[]; currency: string } | null> = {
  name: 'candles',
  lifetimeMs: MINUTE_MS,
  schema: null,
};

export const FUNDAMENTALS: Topic<Fundamentals | null> = {
  name: 'fundamentals',
  lifetimeMs: HOUR_MS,
  schema: z.object({
    knownAt: z.number(),
    undated: z.literal(true).optional(),
    period: z.enum(['QUARTER', 'TRAILING_YEAR']),
    periodEnd: text,
    currency: z.string(),
    revenue: figure,
    netIncome: figure,
    operatingCashFlow: figure,
    revenueGrowth: figure,
    earningsGrowth: figure,
    grossMargin: figure,
    operatingMargin: figure,
    netMargin: figure,
    returnOnEquity: figure,
    debtToEquity: figure,
    liabilitiesToEquity: figure,
    priceToEarnings: figure,
  }),
};

export const HEADLINES: Topic<Article[]> = {
  name: 'headlines',
  lifetimeMs: 2 * MINUTE_MS,
  schema: z.array(
    z.object({
      title: z.string(),
      publisher: text,
      url: text,
      publishedAt: figure,
      dateOnly: z.boolean(),
      text,
    }),
  ),
};

export const SOCIAL_POSTS: Topic<SocialPost[]> = {
  name: 'social',
  lifetimeMs: 2 * MINUTE_MS,
  schema: z.array(z.object({ text: z.string(), url: text, postedAt: z.number() })),
};

export const EARNINGS_DATES: Topic<Day[]> = {
  name: 'earnings',
  irreplaceable: true,
  lifetimeMs: HOUR_MS,
  schema: z.array(z.string()),
};

/** Every keystroke is a new query, so these would fill the shared cache without end. */
export const SEARCH: Topic<InstrumentMatch[]> = {
  name: 'search',
  irreplaceable: true,
  lifetimeMs: 10 * MINUTE_MS,
  schema: null,
};
