import type { Sourced } from '../domain/market/sourced.ts';
import type { Article, FiledArticle, TimeWindow } from '../domain/news/article.ts';
import type { Headlines } from '../domain/news/merge.ts';
import type { KeywordQuery, SearchFilter, SentimentQuery } from '../domain/news/queries.ts';
import type { SentimentReport } from '../domain/news/sentiment-report.ts';

export interface KeywordMatches {
  articles: Article[];
  /** What was asked for, and the source could not apply. */
  unapplied: SearchFilter[];
  /** They are the demo market's. */
  simulated: boolean;
  /** Market time is earlier than a vendor's search reaches, so that one was not asked. */
  outOfReach: boolean;
}

/**
 * News for a caller that asks for it directly. Symbols are taken as people type them, and nothing is
 * later than market time. Throws `InvalidInputError`, `NotFoundError` or `UnavailableError`.
 */
export interface News {
  /** One article for each story about the symbol, newest first. */
  articles(symbol: string, window: TimeWindow): Promise<Headlines<FiledArticle>>;
  /** One that `articles` gave, in any process. Its `text` is null where no source has it. */
  article(id: string): Promise<Sourced<FiledArticle>>;
  sentiment(query: SentimentQuery): Promise<Sourced<SentimentReport>>;
  search(query: KeywordQuery): Promise<Sourced<KeywordMatches>>;
}
