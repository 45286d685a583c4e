import type { Instrument } from '../market/instrument.ts';
import type { Instant } from '../time/instant.ts';
import type { Article } from './article.ts';
import { withoutDuplicates } from './duplicates.ts';
import { keywordsIn, searchWords, type KeywordSearch, type SearchFilter } from './queries.ts';

/** A company's articles that hold every wanted word and no unwanted one. Its symbol counts as theirs. */
export function matchingKeywords(
  articles: readonly Article[],
  keywords: string,
  about?: Pick<Instrument, 'symbol'>,
): Article[] {
  const { wanted, unwanted } = keywordsIn(keywords);
  return articles.filter(({ title, summary, text }) => {
    const all = [about?.symbol, title, summary, text].join(' ');
    // Far quicker than splitting each article of an archive into words.
    const lower = all.normalize('NFKC').toLowerCase();
    if (!wanted.every((word) => lower.includes(word))) return false;
    const words = new Set(searchWords(all));
    const holds = (word: string) => words.has(word) || words.has(`${word}s`);
    return wanted.every(holds) && !unwanted.some(holds);
  });
}

/** What a source that knows only words and times cannot apply. */
export function filtersIn(search: KeywordSearch): SearchFilter[] {
  const lists = (['categories', 'countries', 'languages'] as const).filter(
    (name) => search[name].length > 0,
  );
  return search.sort === 'popularity' ? [...lists, 'sort'] : lists;
}

/** Leaves room for the copies among the first, without comparing every pair in an archive. */
const CANDIDATES_FOR_EACH = 4;

/** The first stories in that order, of those that are public by `now`. */
export function firstMatches(
  articles: readonly Article[],
  { order, limit, now }: { order: 'NEWEST' | 'OLDEST' | 'AS_GIVEN'; limit: number; now: Instant },
): Article[] {
  const known = articles.filter(({ publishedAt }) => publishedAt !== null && publishedAt <= now);
  const rank = new Map(known.map(({ title }, index) => [title, index] as const).toReversed());
  const placeOf = ({ title, publishedAt }: Article) => {
    if (order === 'AS_GIVEN') return rank.get(title) ?? 0;
    return (publishedAt ?? 0) * (order === 'OLDEST' ? 1 : -1);
  };
  const sorted = (some: Article[]) => some.toSorted((a, b) => placeOf(a) - placeOf(b));
  const candidates = sorted(known).slice(0, limit * CANDIDATES_FOR_EACH);
  return sorted(withoutDuplicates(candidates)).slice(0, limit);
}
