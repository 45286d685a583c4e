import type { Sourced } from '../market/sourced.ts';
import type { Instant } from '../time/instant.ts';
import type { Article, TimeWindow } from './article.ts';
import { publishedIn } from './coverage.ts';
import { withoutDuplicates } from './duplicates.ts';

/** Finding the copies compares every pair. */
export const MAX_ARTICLES_FROM_SOURCE = 250;

export interface Headlines<Item extends Article = Article> extends Sourced<Item[]> {
  /** The window holds more than these. */
  cut?: boolean;
}

/** Of too many articles, those with the lowest place are kept, and of equals the newest. */
export type PlaceOf = (article: Article & { publishedAt: Instant }) => number;

/** Cut to the window first, so that nothing later adds to an earlier copy. Newest first. */
export function storiesIn(
  answers: readonly Sourced<Article[]>[],
  window: TimeWindow,
  placeOf: PlaceOf = () => 0,
): Article[] {
  return withoutDuplicates(
    answers.flatMap(({ value, source }) =>
      publishedIn(value, window)
        .map((article) => ({ article, place: placeOf(article) }))
        .toSorted((a, b) => a.place - b.place)
        .slice(0, MAX_ARTICLES_FROM_SOURCE)
        .map(({ article }) => ({ ...article, source: article.source ?? source })),
    ),
  );
}

/** Whether `storiesIn` leaves any out, or has already. */
export function isCut(answers: readonly Headlines[], window: TimeWindow): boolean {
  return answers.some(
    ({ value, cut }) => cut || publishedIn(value, window).length > MAX_ARTICLES_FROM_SOURCE,
  );
}

/** Where a value made of several answers came from. It is stale when all that it rests on is. */
export function provenanceOf(answers: readonly Sourced<unknown>[], restsOn = answers) {
  return {
    source: [...new Set(answers.flatMap(({ source }) => source.split(', ')))].join(', '),
    fetchedAt: Math.max(...restsOn.map(({ fetchedAt }) => fetchedAt)),
    fallback: restsOn.every(({ fallback }) => fallback),
  };
}
