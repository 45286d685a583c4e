import { sum } from 'simple-statistics';
import { plainText, wordsOf } from './headline-words.ts';
import {
  BURDENS,
  FALLING,
  FAVOURABLE,
  NEGATIONS,
  PHRASES,
  RISING,
  UNFAVOURABLE,
} from './sentiment-lexicon.ts';

const CLAUSE_BREAK =
  /[;:|]|,\s|\s[-–—]\s|(?=\b(?:but|yet|despite|even as|(?<!even )as|after|amid|while|on)\s)/iu;

/** By a clause's first word. The point follows "but"; what follows "despite" is not the point. */
const CLAUSE_WEIGHTS = new Map([
  ['but', 1.5],
  ['yet', 1.5],
  ['despite', 0.2],
  ['even', 0.2],
  ['as', 0.6],
  ['after', 0.6],
  ['amid', 0.6],
  ['while', 0.6],
  ['on', 0.6],
]);
/** A question asserts little. */
const QUESTION_WEIGHT = 0.25;
/** "Not strong" is milder than "weak". */
const NEGATED_WEIGHT = -0.7;
/** In words: how far a negation, or the thing that rises or falls, can stand from its word. */
const REACH = 3;

const PHRASE_PATTERNS = PHRASES.map(
  ([pattern, tone]) => [new RegExp(`\\b(?:${pattern})\\b`, 'gu'), tone] as const,
);
/** Stands in the text for a phrase that has been read, and carries its tone. */
const PHRASE_MARK = '#';

/** From -1 (bad for the price) to 1 (good); 0 when the headline has no tone. English only. */
export function headlineSentiment(title: string): number {
  const text = plainText(title);
  const weight = text.includes('?') ? QUESTION_WEIGHT : 1;
  const total = weight * sum(text.split(CLAUSE_BREAK).map(clauseTone));
  // One word gives half of the scale, and piling on adjectives adds ever less.
  return total / (1 + Math.abs(total)) || 0;
}

function clauseTone(clause: string): number {
  const lower = wordsOf(clause).map((word) => word.lower);
  const words = PHRASE_PATTERNS.reduce(
    (text, [pattern, tone]) => text.replaceAll(pattern, `${PHRASE_MARK}${tone}`),
    lower.join(' '),
  ).split(' ');
  const tones = words.map((word, index) => {
    const negated = words.slice(Math.max(0, index - REACH), index).some((it) => NEGATIONS.has(it));
    const near = words.slice(Math.max(0, index - REACH), index + REACH + 1);
    return wordTone(word, near) * (negated ? NEGATED_WEIGHT : 1);
  });
  return sum(tones) * (CLAUSE_WEIGHTS.get(lower[0] ?? '') ?? 1);
}

function wordTone(word: string, near: readonly string[]): number {
  if (word.startsWith(PHRASE_MARK)) return Number(word.slice(1));
  const direction = directionOf(word);
  if (direction !== 0) return near.some((it) => isIn(BURDENS, it)) ? -direction : direction;
  // In "loss narrows" the verb has spoken for the loss.
  if (isIn(BURDENS, word) && near.some((it) => directionOf(it) !== 0)) return 0;
  return Number(isIn(FAVOURABLE, word)) - Number(isIn(UNFAVOURABLE, word));
}

function directionOf(word: string): number {
  return Number(isIn(RISING, word)) - Number(isIn(FALLING, word));
}

const ENDINGS: readonly [ending: RegExp, replacement: string][] = [
  [/s$/u, ''],
  [/(?:es|ed|ing|est)$/u, ''],
  [/(?:ed|ing)$/u, 'e'],
  [/ie[sd]$/u, 'y'],
  [/(.)\1(?:ed|ing)$/u, '$1'],
];

function isIn(lexicon: ReadonlySet<string>, word: string): boolean {
  return lexicon.has(word) || ENDINGS.some(([ending, to]) => lexicon.has(word.replace(ending, to)));
}
