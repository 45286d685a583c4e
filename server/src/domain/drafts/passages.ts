import { spanOf, type Span } from '../text/spans.ts';

export interface Passage extends Span {
  text: string;
}

/** In any letter case, and with a line break or a few spaces for each space. */
export const patternOf = (source: string) =>
  new RegExp(source.replaceAll(' ', String.raw`\s{1,3}`), 'gimu');

/** All that the patterns find, in the order of the text. */
export function passagesOf(text: string, patterns: readonly RegExp[]): Passage[] {
  return patterns
    .flatMap((pattern) => [...text.matchAll(pattern)])
    .map((match) => ({ ...spanOf(match), text: match[0] }))
    .toSorted((one, other) => one.start - other.start);
}
