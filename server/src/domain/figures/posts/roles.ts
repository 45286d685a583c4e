import type { Claim } from '../claims.ts';
import { directionWordsIn } from '../direction.ts';
import { hedgeOf } from '../tolerance.ts';
import type { WrittenFigure } from '../written-figures.ts';

/** What an amount is in a move: where it ended, where it began, its size, or a price on the way. */
export type Role = 'TO' | 'FROM' | 'BY' | 'OPEN' | 'HIGH' | 'LOW';

/** The keys of the facts that hold a price's roles. The others are not measured. */
export const PRICE_KEYS: Partial<Record<Role, string>> = {
  TO: 'close',
  FROM: 'previousClose',
  BY: 'priceChange',
};

/** By the words that end just before the amount. The first row that fits counts. */
const LEADS: [Role, RegExp][] = [
  ['OPEN', /\b(?:open(?:ed|s|ing)?|started|began)(?: \w+){0,2}:? $/u],
  ['HIGH', /\b(?:high(?: of| was| as|:)?|peak(?:ed at| of)) $/u],
  ['LOW', /\b(?:low(?: of| was| as|:)?|bottomed(?: out)? at) $/u],
  [
    'FROM',
    /\b(?:from(?: \S+'s)?|(?:from \S+|previous|prior) clos(?:e|ing price)(?: of| was| at|:)?) $/u,
  ],
  [
    'TO',
    /\b(?:clos(?:ed?|es|ing)|ended|finished|settled|trad(?:es|ing)|stands|stood|sits|now)(?:(?: \S+){0,3} at| of| was|:)? $|(?:→|->) ?$/u,
  ],
  ['BY', /(?:%,? or|\bby) $/u],
];
const EARLIER = /^ ?(?:→|->)|^ (?:a|the) day (?:before|earlier)/u;
/** "It was $100, and is now $95". */
const THEN_AND_NOW = /^[^\d]{0,20}\bnow (?:[a-z']+ ){0,2}\p{Sc}\d/u;
const FILLER = /^ (?:(?:another|an?|of|full|whopping|just|only) )*$/u;
const PER_SHARE = /^ (?:a|per)[ -]share/u;

/** "Fell $5", "a drop of $5" and "$5 lower". An arrow or "$95 down 5%" gives no size. */
function isSize(lead: string, after: string): boolean {
  const before = directionWordsIn(lead).at(-1);
  if (before && /[a-z]/u.test(lead.charAt(before.start)) && FILLER.test(lead.slice(before.end)))
    return true;
  const rest = after.replace(PER_SHARE, '');
  return directionWordsIn(rest)[0]?.start === 1 && /^ (?!up|down)[a-z]/u.test(rest);
}

/** Null for a percentage or a multiple, and where the words do not say. */
export function roleOf(written: WrittenFigure, claim: Claim): Role | null {
  if (written.unit === 'PERCENT' || written.unit === 'MULTIPLE') return null;
  const [first, second] = claim.figures;
  const { hedge, rest } = hedgeOf(claim.opening, '');
  const lead = rest.replaceAll(/ +/gu, ' ');
  const led = LEADS.find(([, words]) => words.test(lead))?.[0];
  const hasMoved = directionWordsIn(lead).length > 0;
  // "Fell $5 to $95" and "from $100 to $95" are read as ranges, and are none.
  const isJoinedByTo = second?.start === written.start && second.start - first.end === 4;
  if (isJoinedByTo && (hasMoved || led === 'FROM')) return 'TO';
  if (hedge === 'ABOVE' || hedge === 'BELOW' || hedge === 'UNDER') return null;
  if (!second && EARLIER.test(claim.ending)) return 'FROM';
  if (written.sign !== 0) return 'BY';
  if (led) return led;
  if (hasMoved && /\bto (?:just |only )?$/u.test(lead)) return 'TO';
  if (isSize(lead, claim.after)) return 'BY';
  return THEN_AND_NOW.test(claim.ending) ? 'FROM' : null;
}
