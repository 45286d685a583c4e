// What an article itself says, in its own words. Nothing here is written or inferred.

import { claimsIn } from '../figures/claims.ts';
import { largestGroups } from '../lists/groups.ts';
import { isEverydayWord, isPlace } from './english-words.ts';

const MOST_CHARACTERS = 20_000;
const SUMMARY_CHARACTERS = 400;
const MOST_ENTITIES = 12;
const MOST_FIGURES = 20;

/** A full stop after an initial or a title does not end a sentence. */
const SENTENCE_END =
  /(?<=[.!?]["”']?)(?<!\b(?:\p{Lu}|Inc|Corp|Co|Ltd|Mr|Mrs|Ms|Dr|St|vs|Jan|Feb|Aug|Sept?|Oct|Nov|Dec)\.) +(?=["“]?[\p{Lu}\d$])|\n+/u;
const CAPITALISED =
  /(?<![\p{L}\d])\p{Lu}[\p{L}\d&-]+(?:\.\p{Lu}+)*(?: (?:& |of )?\p{Lu}[\p{L}\d&-]+){0,4}/gu;
const CALENDAR =
  /^(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|january|february|march|april|may|june|july|august|september|october|november|december|jan|feb|aug|sept?|oct|nov|dec|q[1-4])$/iu;
const OPENER = /^(?:The|An|In|On|At|As|But|And|For|While|After|When|With|If) /u;

function sentencesOf(text: string): string[] {
  return text
    .slice(0, MOST_CHARACTERS)
    .split(SENTENCE_END)
    .map((sentence) => sentence.trim())
    .filter((sentence) => sentence !== '');
}

/** Its first sentences, as many as are short enough together. */
export function openingOf(text: string): string | null {
  const [first, ...rest] = sentencesOf(text);
  if (first === undefined) return null;
  if (first.length > SUMMARY_CHARACTERS)
    return `${first.slice(0, SUMMARY_CHARACTERS).replace(/\s\S*$/u, '')}…`;
  let opening = first;
  for (const sentence of rest) {
    if (opening.length + sentence.length >= SUMMARY_CHARACTERS) break;
    opening += ` ${sentence}`;
  }
  return opening;
}

const isUnusual = (word: string) =>
  isPlace(word.toLowerCase()) || !isEverydayWord(word.toLowerCase());

/** In a headline, and at the start of a sentence, a capital proves nothing of an everyday word. */
function namesIn(sentence: string): string[] {
  const words = sentence.match(/\p{L}{4,}/gu) ?? [];
  if (words.length > 2 && words.every((word) => /^\p{Lu}/u.test(word)))
    return (sentence.match(/\b\p{Lu}{2,}\b/gu) ?? []).filter(isUnusual);
  return [...sentence.matchAll(CAPITALISED)].flatMap(({ 0: found, index }) => {
    const name = found.replace(OPENER, '');
    const opens = name === found && !/[\p{L}\d]/u.test(sentence.slice(0, index));
    return CALENDAR.test(name) || (opens && !name.includes(' ') && !isUnusual(name)) ? [] : name;
  });
}

/** The names that it uses, the most frequent first. */
export function entitiesIn(text: string): string[] {
  return largestGroups(sentencesOf(text).flatMap(namesIn), (name) => name)
    .slice(0, MOST_ENTITIES)
    .map(([name]) => name);
}

/** Each amount, share or multiple as it is written, with the first sentence that states it. */
export function figuresIn(text: string): Record<string, string> {
  const found = new Map<string, string>();
  for (const sentence of sentencesOf(text)) {
    for (const { start, end, unit, scale } of claimsIn(sentence).claims.flatMap(
      ({ figures }) => figures,
    )) {
      const written = sentence.slice(start, end);
      if ((unit !== 'NONE' || scale !== 1) && !found.has(written)) found.set(written, sentence);
    }
  }
  return Object.fromEntries([...found].slice(0, MOST_FIGURES));
}
