import { symbolIn } from './symbols.ts';

/** As many as a drop-down list shows without scrolling. */
export const MAX_MATCHES = 12;

interface Candidate {
  symbol: string;
  name: string;
  aliases?: string[];
}

/** Lower case, with no accents, punctuation or leading article, so that "loreal" finds L'Oréal. */
function plain(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()
    .replace(/^the /, '');
}

/** 0 is the best match; infinity is none. */
export function searchRank(query: string, { symbol, name, aliases = [] }: Candidate): number {
  const typed = symbolIn(query);
  const words = plain(query);
  const names = words === '' ? [] : [name, ...aliases].map(plain);
  const rank = [
    symbol === typed,
    symbol.replace(/^\^|\.[A-Z]+$|-USD$|=[A-Z]$/g, '') === typed,
    names.some((text) => `${text} `.startsWith(`${words} `)),
    typed !== null && symbol.startsWith(typed),
    names.some((text) => text.startsWith(words)),
    names.some((text) => text.includes(` ${words}`)),
  ].indexOf(true);
  return rank === -1 ? Infinity : rank;
}

/** Exact symbols, then names. Equals keep their order, which is the source's own ranking. */
export function bestMatches<Match extends Candidate>(query: string, matches: Match[]): Match[] {
  return matches
    .map((match) => ({ match, rank: searchRank(query, match) }))
    .toSorted((a, b) => (a.rank === b.rank ? 0 : a.rank - b.rank))
    .slice(0, MAX_MATCHES)
    .map(({ match }) => match);
}
