import { onOneLine, quoted } from './quoting.ts';

/**
 * On the high side for the tokenizers in common use: three letters to a token, a token for each
 * digit or mark, and two for a Chinese character. A bound in characters would hold only for English.
 */
function estimatedTokens(character: string): number {
  if ((character >= 'a' && character <= 'z') || character === ' ') return 1 / 3;
  const written = JSON.stringify(character).slice(1, -1);
  const bytes = Buffer.byteLength(written);
  return bytes === written.length ? bytes : (bytes * 2) / 3;
}

export function tokensIn(text: string): number {
  return Array.from(text).reduce((sum, character) => sum + estimatedTokens(character), 0);
}

/** Outside text, quoted, and cut to about this many tokens at most. */
export function quotedWithin(text: string, maxTokens: number): string {
  const characters = Array.from(onOneLine(text));
  let spent = 0;
  let cut = characters.findIndex((character) => (spent += estimatedTokens(character)) > maxTokens);
  if (cut < 0) return quoted(text, characters.length);
  // Half of a figure would be a wrong figure.
  while (/[\d.,]/u.test(characters[cut - 1] ?? '')) cut -= 1;
  return quoted(text, cut);
}
