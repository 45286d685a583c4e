import { InvalidInputError } from '../failures/refusals.ts';
import { normalizeSymbol } from '../market/symbols.ts';
import { storable } from '../text/outside-text.ts';
import { DAY_MS } from '../time/instant.ts';

export type WebhookFormat = 'JSON' | 'SLACK' | 'MATTERMOST' | 'DISCORD' | 'TEXT';

export const MAX_WEBHOOKS_PER_USER = 10;
export const MAX_NAME_LENGTH = 60;
export const MAX_SYMBOLS = 100;
const MAX_URL_LENGTH = 2000;

/** With this many waiting, later events stay in the feed until there is room. */
export const MAX_WAITING = 1000;
export const LOG_LENGTH = 1000;
export const LOG_LIFETIME_MS = 30 * DAY_MS;
/** Time for a receiver to take up a new secret. */
export const SECRET_OVERLAP_MS = DAY_MS;

export function checkedName(typed: string): string {
  const name = storable(typed).replaceAll(/\s+/g, ' ').trim();
  if (name === '' || name.length > MAX_NAME_LENGTH)
    throw new InvalidInputError(`Give the webhook a name of 1 to ${MAX_NAME_LENGTH} characters.`);
  return name;
}

/** No message repeats the address, which is often a secret. */
export function checkedUrl(typed: string): URL {
  const url = URL.canParse(typed.trim()) ? new URL(typed.trim()) : null;
  if (!url || !['http:', 'https:'].includes(url.protocol))
    throw new InvalidInputError('Give a whole address that starts with https:// or http://.');
  if (url.href.length > MAX_URL_LENGTH)
    throw new InvalidInputError(`The address is longer than ${MAX_URL_LENGTH} characters.`);
  try {
    decodeURIComponent(`${url.username}:${url.password}`);
  } catch {
    throw new InvalidInputError("Write a % in the address's user name or password as %25.");
  }
  return url;
}

export function checkedTopics<Topic>(topics: readonly Topic[]): Topic[] {
  if (topics.length === 0) throw new InvalidInputError('Choose at least one topic.');
  return [...new Set(topics)];
}

export function checkedSymbols(typed: readonly string[]): string[] {
  if (typed.length > MAX_SYMBOLS)
    throw new InvalidInputError(`Choose at most ${MAX_SYMBOLS} symbols, or none for all.`);
  return [...new Set(typed.map(normalizeSymbol))];
}
