import type { FiledArticle } from '../domain/news/article.ts';
import type { Instant } from '../domain/time/instant.ts';

/** Keeps the articles whose ids were most lately handed out. */
export interface ArticleStore {
  /** A text that is stored already is not lost to a copy without one. */
  keep(articles: readonly FiledArticle[], fetchedAt: Instant): Promise<void>;
  find(id: string): Promise<{ value: FiledArticle; fetchedAt: Instant } | null>;
}
