import type { Instrument } from '../market/instrument.ts';
import { DAY_MS } from '../time/instant.ts';
import type { Article, TimeWindow } from './article.ts';
import { isAboutCompany } from './company-mention.ts';
import { kindOf } from './headline-kinds.ts';

/** With this many separate stories, another source would mostly repeat them. */
const ENOUGH_STORIES = 3;
/** A day's move builds up from the close before, and news of that afternoon still counts. */
const LAST_STRETCH_MS = 1.5 * DAY_MS;

export type Coverage = 'NONE' | 'THIN' | 'ENOUGH';

/** How well these stories, all inside the window, cover it. A story must name the company to count. */
export function coverageOf(
  stories: readonly Article[],
  instrument: Instrument,
  window: TimeWindow,
): Coverage {
  const named = stories.filter(({ title }) => isAboutCompany(title, instrument));
  if (named.length === 0) return 'NONE';
  // A big move brings its own reports, which say nothing of its cause.
  const own = named.filter(({ title }) => kindOf(title, instrument) !== 'PRICE_REPORT');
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
