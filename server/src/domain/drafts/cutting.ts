const ELLIPSIS = '…';
/** Whole sentences are preferred unless they keep less than this share of what words would. */
const LEAST_SENTENCE_SHARE = 0.4;

const SENTENCES = new Intl.Segmenter('en', { granularity: 'sentence' });
const GRAPHEMES = new Intl.Segmenter('en', { granularity: 'grapheme' });
/** The segmenter takes these for the end of a sentence. */
const ABBREVIATION = /\b(?:Mrs?|Ms|Dr|St|No|vs|U\.S|Jan|Feb|Mar|Apr|Aug|Sept?|Oct|Nov|Dec)\.$/u;

const NUMBER = String.raw`(?:\b[A-Z]{3} )?[-+−]?\p{Sc}?\d(?:[\d.,:/-]*\d)?`;
const UNIT = String.raw` ?(?:[%％万亿]|(?:per ?cent|thousand|[mb]illion|trillion|times|dollars|basis points|points|bn|[A-Z]{3}|[KMBTx])\b)`;
const FIGURE = `${NUMBER}(?:${UNIT})*`;
/** Part of a figure ("5" of "5 billion USD" or "5 to 7%") or of a link would be a different one. */
const UNCUTTABLE = new RegExp(
  String.raw`https?://\S+|${FIGURE}(?:(?: to | ?[–-] ?)${FIGURE})?`,
  'gu',
);

/** The positions at which each sentence ends. */
export function sentenceEnds(text: string): number[] {
  return Array.from(SENTENCES.segment(text), ({ index, segment }) => ({
    end: index + segment.trimEnd().length,
    words: segment.trim(),
  }))
    .filter(({ words }) => words !== '' && !ABBREVIATION.test(words))
    .map(({ end }) => end);
}

/**
 * The text if it fits; otherwise its longest opening that does, ending at a sentence, or else at a
 * word with an ellipsis. `longest` bounds the search, in characters. Empty if nothing fits.
 */
export function cutToFit(text: string, longest: number, fits: (text: string) => boolean): string {
  if (text.length <= 2 * longest && fits(text)) return text;
  const head = text.slice(0, 2 * longest);
  const spans = Array.from(head.matchAll(UNCUTTABLE), ({ index, 0: match }) => ({
    from: index,
    to: index + match.length,
  }));
  const isAllowed = (end: number) =>
    end > 0 && end <= longest && !spans.some(({ from, to }) => from < end && end < to);
  const longestAt = (ends: number[], finish: (opening: string) => string) => {
    const end = ends.findLast((at) => isAllowed(at) && fits(finish(head.slice(0, at))));
    return end === undefined ? '' : finish(head.slice(0, end));
  };

  const sentences = longestAt(sentenceEnds(head), (opening) => opening);
  const wordEnds = Array.from(head.matchAll(/\s+/gu), ({ index }) => index);
  const words = longestAt(wordEnds, trailOff);
  // Chinese and Japanese have no spaces, so there a cut falls between two characters.
  const characterEnds = () => Array.from(GRAPHEMES.segment(head), ({ index }) => index);
  const partial =
    words.length >= longest * LEAST_SENTENCE_SHARE ? words : longestAt(characterEnds(), trailOff);
  return sentences.length >= partial.length * LEAST_SENTENCE_SHARE ? sentences : partial;
}

function trailOff(opening: string): string {
  return `${opening.replace(/[\s,;:–—]+$/u, '')}${ELLIPSIS}`;
}
