import type { Instant } from '../time/instant.ts';

export interface Article {
  title: string;
  publisher: string | null;
  /** http or https only. */
  url: string | null;
  /**
   * The earliest time at which it was surely public. An article with only a date counts from the
   * start of the next day in the instrument's zone; one with no time at all has null.
   */
  publishedAt: Instant | null;
  /** The source gave a date and no time of day. */
  dateOnly: boolean;
  /** The full text, where the source has it. */
  text: string | null;
  /** Who supplied it, such as "Finnhub". Set where several sources are merged. */
  source?: string;
  /** The source's own, never Candor's. */
  summary?: string;
  category?: string;
  author?: string;
  /** As the source writes them: `us` or `united states of america`. */
  country?: string;
  language?: string;
  /** A vendor's reading of it for the symbol that was asked about, from -1 to 1. */
  tone?: Tone;
  /** The same vendor's, from 0 to 1: how far it is about that symbol. */
  relevance?: number;
  /** Finds it again at NewsData.io. */
  newsDataId?: string;
  /** For each part that came from a later copy of the story: when that copy was published. */
  borrowedAt?: Partial<Record<TellingPart, Instant>>;
}

/** The parts by which a later copy can tell what happened next. */
export const TELLING_PARTS = ['url', 'text', 'summary', 'tone'] as const;
export type TellingPart = (typeof TELLING_PARTS)[number];

export interface Tone {
  score: number;
  /** The vendor's name, or `LEXICON`. */
  by: string;
}

/** An article that can be asked for again. */
export interface FiledArticle extends Article {
  id: string;
  /** What it was found under. */
  symbol: string;
  source: string;
  publishedAt: Instant;
  /** The vendor's, or else the lexicon's reading of the title. */
  tone: Tone;
}

export interface SocialPost {
  text: string;
  url: string | null;
  postedAt: Instant;
}

/** After `from`, up to and including `to`. */
export interface TimeWindow {
  from: Instant;
  to: Instant;
}
