import { currencyIn } from './figures.ts';
import { zoneIn, type Zone } from './moments.ts';
import type { Cell } from './sheet.ts';

export interface Heading {
  text: string;
  /** In lower case, without accents, spaces, punctuation or unit. Empty for an unnamed column. */
  key: string;
  /** As in `Total (GBP)` and `price_usd`. */
  currency: string | null;
  /** As in `Time (UTC)`. */
  zone: Zone | null;
}

const MAX_HEADING_LENGTH = 80;

export function plainWords(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

export function headingOf(cell: Cell): Heading {
  const text = String(cell);
  const words =
    text
      .slice(0, MAX_HEADING_LENGTH)
      .normalize('NFC')
      .replace(/^unnamed: \d+$/i, '')
      .match(/[\p{L}\p{N}]+|[€£]/gu) ?? [];
  const unit = words.length > 1 ? (words.at(-1) ?? '') : '';
  const currency = currencyIn(unit);
  const zone = zoneIn(unit);
  const name = currency === null && zone === null ? words : words.slice(0, -1);
  return {
    text,
    key: plainWords(name.join(' ').replace(/ in$/i, '')).replaceAll(' ', ''),
    currency,
    zone,
  };
}

/** `names` are keys with spaces between them, best first. */
export function placesOf(names: string, headings: readonly Heading[]): number[] {
  const keys = headings.map(({ key }) => key);
  return names.split(/\s+/).flatMap((name) => [...keys.keys()].filter((at) => keys[at] === name));
}
