import { mean } from 'simple-statistics';
import type { Instrument } from '../market/instrument.ts';
import type { Instant } from '../time/instant.ts';
import type { Article, Tone } from './article.ts';
import { isAboutCompany } from './company-mention.ts';
import { hasKnownName } from './coverage.ts';
import type { PlaceOf } from './merge.ts';
import type { SentimentSort } from './queries.ts';
import { relevanceOf } from './relevance.ts';
import { headlineSentiment } from './sentiment.ts';

export const LEXICON = "Candor's lexicon";

export type ToneLabel = 'Bearish' | 'Somewhat-Bearish' | 'Neutral' | 'Somewhat-Bullish' | 'Bullish';

export interface ScoredArticle extends Article {
  symbol: string;
  publishedAt: Instant;
  tone: Tone;
  /** From 0 to 1: how far it is about the symbol. */
  relevance: number;
}

export interface SentimentReport {
  symbols: string[];
  /** Of `articles`; null when there are none. */
  average: number | null;
  label: ToneLabel | null;
  /** Who scored them: "Alpha Vantage", `LEXICON` or both. */
  scoredBy: string[];
  articles: ScoredArticle[];
  /** Only Alpha Vantage knows an article's topics. */
  unapplied: 'topics'[];
  /** The period has more articles than were read. Those left out come last in the order. */
  cut: boolean;
}

/** Alpha Vantage's bands. */
const SOMEWHAT_FROM = 0.15;
const FULLY_FROM = 0.35;

export function toneLabel(score: number): ToneLabel {
  if (Math.abs(score) < SOMEWHAT_FROM) return 'Neutral';
  const side = score > 0 ? 'Bullish' : 'Bearish';
  return Math.abs(score) < FULLY_FROM ? `Somewhat-${side}` : side;
}

export function lexiconTone({ title }: Article): Tone {
  return { score: headlineSentiment(title), by: LEXICON };
}

/** Another company's headline has another company's tone, so a story must name this one. */
export function scoredByLexicon(
  stories: readonly (Article & { publishedAt: Instant })[],
  instrument: Instrument,
): ScoredArticle[] {
  return stories
    .filter(({ title }) => !hasKnownName(instrument) || isAboutCompany(title, instrument))
    .map((story) => ({
      ...story,
      symbol: instrument.symbol,
      tone: lexiconTone(story),
      relevance: relevanceOf(story.title, instrument),
    }));
}

const ORDERS: Record<SentimentSort, (a: ScoredArticle, b: ScoredArticle) => number> = {
  LATEST: (a, b) => b.publishedAt - a.publishedAt,
  EARLIEST: (a, b) => a.publishedAt - b.publishedAt,
  RELEVANCE: (a, b) => b.relevance - a.relevance || b.publishedAt - a.publishedAt,
};

/** The same orders, for articles that are not yet scored. */
export function placeBy(sort: SentimentSort, instrument: Instrument): PlaceOf {
  const places: Record<SentimentSort, PlaceOf> = {
    LATEST: ({ publishedAt }) => -publishedAt,
    EARLIEST: ({ publishedAt }) => publishedAt,
    RELEVANCE: ({ title, relevance }) => -(relevance ?? relevanceOf(title, instrument)),
  };
  return places[sort];
}

/** The first `limit` in that order, in which the symbols take turns so that none is crowded out. */
export function toneOfFirst(
  bySymbol: readonly ScoredArticle[][],
  sort: SentimentSort,
  limit: number,
) {
  const articles = bySymbol
    .flatMap((own) => own.toSorted(ORDERS[sort]).map((article, turn) => ({ article, turn })))
    .toSorted((a, b) => a.turn - b.turn)
    .slice(0, limit)
    .map(({ article }) => article)
    .toSorted(ORDERS[sort]);
  const average = articles.length === 0 ? null : mean(articles.map(({ tone }) => tone.score));
  return { articles, average, label: average === null ? null : toneLabel(average) };
}
