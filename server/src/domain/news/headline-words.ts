/** No real headline is longer, and the bound keeps every pattern over one cheap. */
const LONGEST_HEADLINE = 400;
const WORD = /([\p{L}\p{N}]+(?:(?:&|(?<=\d)[.,](?=\d))[\p{L}\p{N}]+)*|&)('s\b|'t\b)?/giu;

export interface Word {
  /** As written, less accents and a possessive ending. */
  text: string;
  lower: string;
  possessive: boolean;
  /** The spaces and punctuation since the word before. */
  gap: string;
  /** Its offset in the plain text. */
  start: number;
}

/** Bounded, with no accents and one kind of apostrophe. */
export function plainText(title: string): string {
  return title
    .slice(0, LONGEST_HEADLINE)
    .normalize('NFKD')
    .replaceAll(/\p{M}/gu, '')
    .replaceAll(/[‘’`]/gu, "'");
}

export function wordsOf(title: string): Word[] {
  const plain = plainText(title);
  let end = 0;
  return Array.from(plain.matchAll(WORD), (match) => {
    const [whole, stem = '', ending] = match;
    const possessive = ending?.toLowerCase() === "'s";
    const text = possessive ? stem : whole;
    const gap = plain.slice(end, match.index);
    end = match.index + whole.length;
    const lower = text === '&' ? 'and' : text.toLowerCase();
    return { text, lower, possessive, gap, start: match.index };
  });
}

/** Word lists are written as text, which reads better than an array of hundreds of strings. */
export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/u));
}

/** Matches any of the patterns as whole words, in lower-case text. */
export function anyOf(...patterns: string[]): RegExp {
  return new RegExp(`\\b(?:${patterns.join('|')})(?![a-z])`, 'u');
}
