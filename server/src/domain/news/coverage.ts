import type { Instrument } from '../market/instrument.ts';
import { DAY_MS } from '../time/instant.ts';
import type { Article, TimeWindow } from './article.ts';
import { isAboutCompany } from './company-mention.ts';

/** With this many separate stories, another source would mostly repeat them. */
const ENOUGH_STORIES = 3;
/** A move's window ends at midnight, and opens at the close before. */
const LAST_STRETCH_MS = 1.5 * DAY_MS;

export type Coverage = 'NONE' | 'THIN' | 'ENOUGH';

/** How well these stories, all inside the window, cover it. A story must name the company to count. */
export function coverageOf(
  stories: readonly Article[],
  instrument: Instrument,
  window: TimeWindow,
): Coverage {
  const own = stories.filter(({ title }) => isAboutCompany(title, instrument));
  if (own.length === 0) return 'NONE';
  const reachesEnd = own.some(
    ({ publishedAt }) => (publishedAt ?? 0) > window.to - LAST_STRETCH_MS,
  );
  return reachesEnd && own.length >= ENOUGH_STORIES ? 'ENOUGH' : 'THIN';
}

/** Newest first. */
export function publishedIn(articles: readonly Article[], { from, to }: TimeWindow) {
  return articles
    .flatMap(({ publishedAt, ...article }) =>
      publishedAt !== null && publishedAt > from && publishedAt <= to
        ? [{ ...article, publishedAt }]
        : [],
    )
    .toSorted((a, b) => b.publishedAt - a.publishedAt);
}

/** A search by name also finds every article that mentions the word in passing. */
export function namesCompany({ title, summary = '' }: Article, instrument: Instrument): boolean {
  return isAboutCompany(title, instrument) || isAboutCompany(summary, instrument);
}

/** Without one, only a source's own tag can tell whose an article is. */
export const hasKnownName = ({ name, symbol }: Instrument) => name !== symbol;
