import type { Sourced } from '../market/sourced.ts';
import type { Article, TimeWindow } from './article.ts';
import { publishedIn } from './coverage.ts';
import { withoutDuplicates } from './duplicates.ts';

/** Finding the copies compares every pair. */
const MAX_ARTICLES_FROM_SOURCE = 250;

/** Cut to the window first, so that nothing later adds to an earlier copy. Newest first. */
export function storiesIn(answers: readonly Sourced<Article[]>[], window: TimeWindow): Article[] {
  return withoutDuplicates(
    answers.flatMap(({ value, source }) =>
      publishedIn(value, window)
        .slice(0, MAX_ARTICLES_FROM_SOURCE)
        .map((article) => ({ ...article, source: article.source ?? source })),
    ),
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
