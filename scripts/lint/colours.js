// What the linters of scripts and of style sheets both know of colours.
import { readFileSync } from 'node:fs';
import { z } from 'zod';

const file = readFileSync(new URL('../../client/src/ui/tokens.json', import.meta.url), 'utf8');
const tokens = Object.keys(z.record(z.string(), z.unknown()).parse(JSON.parse(file)));

/** They name no colour of their own. The theme makes Mantine's `dimmed` the token `neutral`. */
export const PLAIN_WORDS = ['currentColor', 'dimmed', 'inherit', 'none', 'transparent'];

/** One of Mantine's colours, or a token that does not exist. */
export const BORROWED_VARIABLE = new RegExp(
  `--mantine-(?:primary-)?color-|--candor-(?!(?:${tokens.join('|')})(?![\\w-]))`,
);
