import type { Instrument } from '../market/instrument.ts';
import type { Article } from './article.ts';
import { keywordsIn, searchWords } from './queries.ts';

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
