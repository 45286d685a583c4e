import type { Instant } from '../time/instant.ts';
import { TELLING_PARTS, type Article, type FiledArticle, type TellingPart } from './article.ts';
import { lexiconTone } from './sentiment-report.ts';

/** A story keeps its first copy's time, so each part that `copy` changed is dated apart. */
export function withBorrowingNoted<Story extends Article>(
  story: Story,
  before: Article,
  copy: Article,
): Story {
  const parts = TELLING_PARTS.filter((part) => story[part] !== before[part]);
  if (parts.length === 0) return story;
  const borrowedAt = { ...story.borrowedAt };
  for (const part of parts) {
    borrowedAt[part] = copy.borrowedAt?.[part] ?? copy.publishedAt ?? Number.MAX_SAFE_INTEGER;
  }
  return { ...story, borrowedAt };
}

export function withTextOf(article: FiledArticle, copy: Article): FiledArticle {
  return withBorrowingNoted({ ...article, text: copy.text }, { ...article, text: null }, copy);
}

/** Without what it has from copies that were not yet public. */
export function asKnownAt(article: FiledArticle, now: Instant): FiledArticle {
  const isLater = (part: TellingPart) => (article.borrowedAt?.[part] ?? now) > now;
  return {
    ...article,
    ...(isLater('url') && { url: null }),
    ...(isLater('text') && { text: null }),
    ...(isLater('summary') && { summary: undefined }),
    ...(isLater('tone') && { tone: lexiconTone(article), relevance: undefined }),
  };
}
