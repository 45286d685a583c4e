const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]+/gu;

function inPairs(run: string): string {
  const characters = Array.from(run);
  const pairs = characters.slice(1).map((second, index) => `${characters[index]}${second}`);
  return ` ${pairs.length === 0 ? run : pairs.join(' ')} `;
}

/**
 * Bare words for Postgres to stem. Its parser would drop `<this>` as markup and keep `buy/sell`
 * whole, and it cannot part a script that is written without spaces.
 */
export function searchWords(text: string): string {
  return text
    .normalize('NFKD')
    .replaceAll(/(?<=\p{sc=Latin})\p{M}+/gu, '')
    .normalize('NFC')
    .toLowerCase()
    .replaceAll(/['’](?:s|m|d|t|ll|re|ve)\b/gu, '')
    .replaceAll(/(?<=\d),(?=\d{3})/gu, '')
    .replaceAll(/[^\p{L}\p{N}\p{M}]+/gu, ' ')
    .replaceAll(UNSPACED, inPairs);
}
