import { anyOf } from '../../text/patterns.ts';
import { overlaps, type Span } from '../../text/spans.ts';
import type { Claim } from '../claims.ts';
import { directionWordsIn } from '../direction.ts';
import { plainText } from '../plain-text.ts';
import { isGeneral, termsIn } from '../subjects.ts';
import type { Mention } from './mentions.ts';
import type { Reading } from './reading.ts';

/** What a figure is said of. */
export type Owner =
  /** An instrument whose change is the fact with this key. */
  | { kind: 'MEASURED'; key: string }
  /** Another company or index. */
  | { kind: 'STRANGER'; word: string; isTicker: boolean }
  /** Something that is no price, such as revenue or deliveries. */
  | { kind: 'THING'; word: string }
  /** The words do not say. `isAdrift` when the figure has a clause to itself, as in ", up 5%". */
  | { kind: 'UNSAID'; isAdrift: boolean };

const OWN: Owner = { kind: 'MEASURED', key: 'change' };
const MARKET: Owner = { kind: 'MEASURED', key: 'benchmarkChange' };

const oneOf = (list: string) => new RegExp(`^${anyOf(list)}$`, 'u');

/** What may stand between a figure and its subject, beside the words of direction. */
const LINK =
  oneOf(`is, are, was, were, be, been, has, have, had, did, got, went, goes, gone, will, could, may, might,
  not, never, \\w+n't, a, an, by, at, to, from, of, just, now, also, only, still, then, today, another, way, all, too,
  \\w{3,}ly, about, around, some, almost, over, under, more, less, than, much, as, whopping, massive, huge, big, full,
  both, each, inc, corp, cap, value, valuation, that, which, shares?, stock, prices?, 's, clos(?:ed?|es|ing), end(?:ed|s), finish(?:ed|es), settled, stood, trad(?:ed|es|ing), moved?, wow, so`);
const BREAK = oneOf(`[,;—], -, and, but, while`);
const FINITE =
  /\b(?:is|are|was|were|has|have|had|fell|rose|sank|slid|lost|shed|grew|went|got|\w{3,}ed)\b/u;
const PRONOUN = oneOf(`it, it's, its, they, them`);
/** These open a sentence with a capital, and name nothing. */
const NO_NAME =
  oneOf(`the, this, these, those, that's, our, your, their, my, there, here, when, why, how, what, if,
  after, before, once, since, because, though, although, yet, meanwhile, however, instead, having, everything,
  yes, no, well, ouch, yesterday, tonight, overnight, later, \\w+day`);
export const isLink = (word: string) => LINK.test(word);
export const isNoName = (word: string) => NO_NAME.test(word);
const PRICE = oneOf(`shares?, stock, prices?`);
const TRADED = oneOf(`closed, ended, finished, settled, traded`);
const OWN_NOUN =
  oneOf(`company, firm, \\w*maker, giant, retailer, bank, lender, airline, coin, token, fund, etf,
  name, (?:share|stock)?holders, investors, owners`);
const MARKET_NOUN = oneOf(
  `markets?, index, benchmark, stocks, equities, street, s&p, ftse, dax, nikkei`,
);
const OTHER_INDEX = oneOf(`nasdaq, dow, russell`);
/** An instrument after one of these is a comparison, and not the subject of what follows a comma. */
const ASIDE = /\b(?:like|unlike|than|with|of|from|by|against|rival|on|at)\s$/iu;
/** "A 5% drop for $AMD", and "wiped 5% off $AMD". */
const TRAILING = /^ (?:[a-z]+ (?:in|for|at)|off|from) (?:shares of )?$/iu;
/** "Down 5% on Monday: $AMD". */
const ANNOUNCED = /^[^:]{0,40}: $/u;
/** "Acme took a 5% hit" is its price, and "a 5% drop in orders" is not. */
const MOVE_NOUN = new RegExp(
  String.raw`^ ${anyOf('drop, fall, decline, loss, plunge, slide, hit, haircut, crash, sell-?off, gain, rise, jump, rally, surge, pop, move')}\b(?! (?:in|of|for|to) )`,
  'u',
);
/** "Acme's backlog grew" is not its price. */
const POSSESSED = /(?:'s|\bits|\btheir) (?:[a-z-]+ ){0,2}$/u;
/** The subject of "Quillon followed with a 5% gain" and "Quillon posted a 5% gain". */
const BEARER =
  /^(\W*)([a-z]+)(?<!ing|[^s]s) (?:also )?(?:(?:[a-z]+ ){1,3}with|posted|logged|notched|saw|took|had|suffered|enjoyed) an? $/u;
/** And of "Quillon had a bad day, losing 5%". */
const DOER = /^(\W*)([a-z]+)(?<!ing|[^s]s) (?:was|had|has|got|[a-z]+ed)\b[^,\d]*, [a-z]+ing $/u;
/** "Chip stocks" are not the market. */
const SECTOR =
  /\b(?:tech\w*|chip|semiconductor|ai|bank|energy|oil|retail|health\w*|drug|airline|auto|software|growth|value|cap|chinese) $/u;
const TOKEN = /'s\b|[\p{L}\d&%]+(?:[.']\p{L}+|[.,]\d+%?)*|[,;—]|(?<= )-(?= )/gu;
/** How far back a sentence such as "$AMD. Down 5%." has its subject. */
const SENTENCE_BEFORE = /[^.!?\n\d]*[.!?\s]*$/u;
const REACH = 80;

interface Token extends Span {
  word: string;
}

export const ownerNamed = ({ key, start, end }: Mention, { text }: Reading): Owner =>
  key === null
    ? { kind: 'STRANGER', word: text.slice(start + 1, end), isTicker: true }
    : { kind: 'MEASURED', key };

/** The last word before the figure that is no link, and the links after it. */
function headOf({ opening, figures }: Claim): { head: Token | undefined; links: string[] } {
  const offset = figures[0].start - opening.length;
  // The number of "S&P 500" is a part of its name, and a market cap is not the market's.
  const words = opening.replaceAll(
    /(?<=\b(?:s&p|nasdaq|ftse|nikkei|russell)[ -]?)\d+|\bmarket(?= cap| value)/gu,
    ({ length }) => ' '.repeat(length),
  );
  const tokens = [...words.replaceAll(/(?<=z)'s\b/gu, '  ').matchAll(TOKEN)].map(
    ({ 0: word, index }) => ({
      word,
      start: offset + index,
      end: offset + index + word.length,
    }),
  );
  const directions = directionWordsIn(opening).map(({ start, end }) => ({
    start: offset + start,
    end: offset + end,
  }));
  const at = tokens.findLastIndex(
    (token) =>
      !LINK.test(token.word) &&
      !BREAK.test(token.word) &&
      !directions.some((one) => overlaps(one, token)),
  );
  return { head: tokens[at], links: tokens.slice(at + 1).map(({ word }) => word) };
}

/** The instrument that the sentence has been speaking of, or else the one that follows the figure. */
function subjectAround({ opening, figures, ending }: Claim, reading: Reading): Mention | undefined {
  const { mentions, masked } = reading;
  const { start } = figures[0];
  const end = figures.at(-1)?.end ?? start;
  const from = start - opening.length;
  const earlier = mentions.filter(
    (one) =>
      one.end <= start &&
      (one.key === 'change' || !ASIDE.test(masked.slice(Math.max(0, one.start - 10), one.start))),
  );
  const inSentence = earlier.findLast((one) => one.start >= from);
  const next = mentions.find((one) => one.start >= end && one.start < end + ending.length);
  const between = next ? masked.slice(end, next.start) : '';
  if (TRAILING.test(between) || (!inSentence && ANNOUNCED.test(between))) return next;
  const lead = SENTENCE_BEFORE.exec(masked.slice(Math.max(0, from - REACH), from))?.[0] ?? '';
  return inSentence ?? earlier.find((one) => one.start >= from - lead.length);
}

function ownerOfWord(
  { word, start, end }: Token,
  links: string[],
  { text }: Reading,
): Owner | null {
  const noun = word.replace(/'s$/u, '');
  const written = text.slice(start, start + noun.length);
  if (OTHER_INDEX.test(noun)) return { kind: 'STRANGER', word: written, isTicker: false };
  const before = plainText(text.slice(Math.max(0, start - REACH), start));
  if (MARKET_NOUN.test(noun)) return SECTOR.test(before) ? { kind: 'THING', word: noun } : MARKET;
  if (OWN_NOUN.test(noun)) return OWN;
  if (NO_NAME.test(noun)) return null;
  if (termsIn(noun).some(({ subjects }) => !isGeneral(subjects[0])))
    return { kind: 'THING', word: noun };
  const linked = links.join(' ');
  const isTicker = /^[A-Z]{2,5}$/u.test(text.slice(start, end));
  // "Acme (-5%)" and "Acme down 5%" need no verb.
  const isTagged = (isTicker ? /[-+−]|\b(?:up|down)\b/u : /^ (?:\(?[-+−]|(?:up|down)\b)/u).test(
    text.slice(end, end + 7),
  );
  if (isTagged && /^\p{Lu}/u.test(written) && /^(?:up|down|)$/u.test(linked))
    return { kind: 'STRANGER', word: written, isTicker };
  if (!FINITE.test(linked)) return null;
  if (/[^s]s$/u.test(noun) && !isTicker) return { kind: 'THING', word: noun };
  const hasMoved = directionWordsIn(linked).length > 0;
  if (hasMoved && POSSESSED.test(before)) return { kind: 'THING', word: noun };
  const isPriced = hasMoved || links.some((link) => TRADED.test(link));
  return isPriced && /^\p{Lu}/u.test(written)
    ? { kind: 'STRANGER', word: written, isTicker }
    : null;
}

/** Another company, where it opens the sentence and stands apart from its move. */
function bearerOf({ opening, ending, figures }: Claim, { text }: Reading): Owner | null {
  const [, lead = '', name] = (MOVE_NOUN.test(ending) ? BEARER : DOER).exec(opening) ?? [];
  if (!name || /\bz+\b/u.test(opening + ending)) return null;
  if ([LINK, PRONOUN, NO_NAME, OWN_NOUN, MARKET_NOUN].some((words) => words.test(name)))
    return null;
  const start = figures[0].start - opening.length + lead.length;
  const word = text.slice(start, start + name.length);
  return /^\p{Lu}/u.test(word) && !/^(?:i|we|you)$/u.test(name)
    ? { kind: 'STRANGER', word, isTicker: word === word.toUpperCase() }
    : null;
}

/** `previous` is the owner of the figure before it in its sentence. */
function ownerOf(claim: Claim, reading: Reading, previous: Owner | null): Owner {
  const { head, links } = headOf(claim);
  const around = subjectAround(claim, reading);
  const spokenOf = around ? ownerNamed(around, reading) : OWN;
  if (!head || PRONOUN.test(head.word)) return (head && previous) ?? spokenOf;
  if (NO_NAME.test(head.word) && links.some((word) => PRICE.test(word))) return spokenOf;
  if (previous && claim.previous?.figures.some((figure) => overlaps(figure, head))) return previous;
  const isAdrift = links.some((word) => BREAK.test(word));
  const named = reading.mentions.find((mention) => overlaps(mention, head));
  if (named) return isAdrift ? spokenOf : ownerNamed(named, reading);
  // In "the market wiped 5% off Acme", the subject is not what moved.
  if (/^ (?:off|from) z/u.test(claim.ending)) return spokenOf;
  if (isAdrift && /\ban? $/u.test(claim.opening) && /^ [a-z]+ (?:in|for) z/u.test(claim.ending))
    return spokenOf;
  const ofWord = bearerOf(claim, reading) ?? (isAdrift ? null : ownerOfWord(head, links, reading));
  if (ofWord) return ofWord;
  const isOfAnother =
    around &&
    around.key !== 'change' &&
    around.start >= claim.figures[0].start - claim.opening.length;
  const isSize =
    around !== undefined && /\ban? $/u.test(claim.opening) && MOVE_NOUN.test(claim.ending);
  const isOfPrice =
    isSize && termsIn(claim.opening).every(({ subjects }) => isGeneral(subjects[0]));
  return isOfAnother || isOfPrice ? spokenOf : { kind: 'UNSAID', isAdrift };
}

/** What each claim is said of. */
export function ownersOf(claims: readonly Claim[], reading: Reading): Map<Claim, Owner> {
  const owners = new Map<Claim, Owner>();
  for (const claim of claims) {
    const previous = claim.previous && owners.get(claim.previous);
    owners.set(claim, ownerOf(claim, reading, previous ?? null));
  }
  return owners;
}
