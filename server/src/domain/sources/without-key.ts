import { literal } from '../text/patterns.ts';

/** Finds the key in any letter case, with any of its characters URL-encoded, once or more. */
function keyPattern(apiKey: string): RegExp {
  const spellings = apiKey.split('').map((character) => {
    const hex = character.charCodeAt(0).toString(16).padStart(2, '0');
    return `(?:%(?:25){0,2}${hex}|${literal(character)})`;
  });
  return new RegExp(spellings.join(''), 'gi');
}

/** A shorter one is a trial's, such as "demo", and would be found inside ordinary words. */
const SHORTEST_REAL_KEY = 8;

/** Makes a function that puts `[key]` wherever a text holds the key. */
export function keyRemover(apiKey: string | null): (text: string) => string {
  if (apiKey === null) return (text) => text;
  const found = keyPattern(apiKey);
  const pattern =
    apiKey.length < SHORTEST_REAL_KEY
      ? new RegExp(`(?<![a-z0-9])${found.source}(?![a-z0-9])`, 'g')
      : found;
  return (text) => text.replace(pattern, '[key]');
}
