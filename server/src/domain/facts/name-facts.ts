import type { Instrument } from '../market/instrument.ts';
import { storedText } from '../text/outside-text.ts';
import { literal } from '../text/patterns.ts';
import type { Fact } from './fact.ts';
import type { factWriter } from './fact-writer.ts';

const NAMES_KEY = 'names';
const SEPARATOR = ' · ';
const MOST_NAMES = 6;
const NAME_CHARACTERS = 80;
/** A shorter one could be a figure's own unit, as in `3.2 B`. */
const SHORTEST_MASKED = 2;

export const storedName = (name: string) => storedText(name, NAME_CHARACTERS);

/** Kept among the facts, so that whoever checks prose later can tell a name from a claim. */
export function namesFact(write: ReturnType<typeof factWriter>, instrument: Instrument): Fact {
  const { symbol, name, aliases } = instrument;
  const names = [...new Set([symbol, name, ...aliases])].slice(0, MOST_NAMES);
  const words = names.map(storedName).join(SEPARATOR);
  return write.text(NAMES_KEY, 'Known as', words);
}

export function isNamesFact({ key }: Fact): boolean {
  return key === NAMES_KEY;
}

/**
 * The text with the instrument's names blanked, at the same offsets. Otherwise "Target fell 5%"
 * would read as a price target, and "Nasdaq Inc. fell 5%" as the index.
 */
export function withoutNames(text: string, facts: readonly Fact[]): string {
  const names = (facts.find(isNamesFact)?.text ?? '')
    .split(SEPARATOR)
    .map((name) => name.replace(/\.$/u, ''))
    .filter((name) => name.length >= SHORTEST_MASKED && /\p{L}/u.test(name))
    .toSorted((a, b) => b.length - a.length)
    .map(literal);
  if (names.length === 0) return text;
  // The "3M" of "$3M" or "1.3M" is an amount.
  const pattern = String.raw`(?<![\p{L}\d]|[\p{Sc}.,](?=\d))(?:${names.join('|')})(?![\p{L}\d])`;
  return text.replaceAll(new RegExp(pattern, 'gu'), ({ length }) => 'Z'.repeat(length));
}
