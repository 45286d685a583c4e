import { DateTime } from 'luxon';
import type { MoveStatistics } from '../../moves/move.ts';
import type { Day } from '../../time/day.ts';
import type { Claim } from '../claims.ts';
import { directionWordsIn } from '../direction.ts';
import { anyOf, plainText } from '../plain-text.ts';
import type { WrittenFigure } from '../written-figures.ts';
import type { Reading } from './reading.ts';
import type { Span } from './rewriting.ts';

// What a post can get wrong outside the figures that the checker reads.

const spanOf = ({ index, 0: found }: RegExpExecArray): Span => ({
  start: index,
  end: index + found.length,
});

const AMOUNT = /\b(?:https?:\/\/|www\.)\S+|(\d[\d.,ol]{0,20} ?%|[$€£¥]\d+)/gu;

/** Whatever looks like an amount. One that was taken for a name or a date must not pass unread. */
export function unreadAmounts(plain: string): Span[] {
  return [...plain.matchAll(AMOUNT)].filter(([, amount]) => amount).map(spanOf);
}

const VERB =
  anyOf(`(?:soar|jump|climb|(?:sky)?rocket|plummet|slump|crash|tank|crater|moon)(?:ed|s|ing),
  (?:surg|spik|plung|tumbl|collaps|nosediv|explod)(?:ed|es|ing), rall(?:ied|ies|ying), ris(?:es|en|ing), rose,
  fall(?:s|en|ing), fell, s[aiu]nk(?:s|ing)?, slid(?:es|ing)?, dropp(?:ed|ing), drops, popped, gained,
  (?<=(?:is|are|was|were|went|closed|ended|finished|way) )(?:up|down|higher|lower)`);
const BETWEEN = String.raw`(?: \(z+\))?(?:'s)?(?: (?:shares|stock|price|just|has|have|is|are|was|were|went|closed|ended|finished|way|\w+ly))*`;
/** "Fell short" and "dropped its plan" are no moves, and one with a size is judged as a figure. */
const ENDS_MOVE = String.raw`(?= *(?:[.,;:!?\n]|$|\p{Extended_Pictographic})| (?:today|on|after|as(?! much)|again|big|hard|sharply|overnight|this morning|(?:to|at) \W?\d))`;
const PRICE_VERB = new RegExp(String.raw`^${BETWEEN} (${VERB})${ENDS_MOVE}`, 'u');
const THE_STOCK = /(?<=^|[.!?:,] |\n|\b(?:the|its|and|but) )(?:stock|shares|share price)\b/gu;
const NOT_THE_DAY =
  /\b(?:if|when|whenever|once|before|until|unless|last|ago|earlier|early|first|then|had|yesterday|years?|months?|weeks?|since|pre-?market|hours|in (?:19|20)\d\d|wish|imagine)\b|\?/u;
const REACH = 100;

/** "Acme soared" on a day when it fell. */
export function contraryVerbs({ masked, mentions }: Reading, { change }: MoveStatistics): Span[] {
  const plain = plainText(masked);
  const subjects = [
    ...mentions.filter(({ key }) => key === 'change'),
    ...[...plain.matchAll(THE_STOCK)].map(spanOf),
  ];
  const spans = subjects.flatMap(({ start, end }) => {
    const after = plain.slice(end, end + REACH);
    const [words = '', verb = ''] = PRICE_VERB.exec(after) ?? [];
    const opening = plain
      .slice(Math.max(0, start - REACH), start)
      .split(/[.!?]\s|\n/u)
      .at(-1);
    const clause = /^[^.!?,;\n]*\??/u
      .exec(after.slice(words.length))?.[0]
      .split(/\b(?:on|after|as)\b/u)[0];
    const isContrary = (directionWordsIn(verb)[0]?.sign ?? 0) * change < 0;
    if (!isContrary || NOT_THE_DAY.test(`${opening} ${clause}`)) return [];
    return { start: end + words.length - verb.length, end: end + words.length };
  });
  return [...new Map(spans.map((span) => [span.start, span])).values()];
}

/** The word that gave a figure its direction: the one that touches it, or else the nearest. */
export function directionWordOf(
  { start }: WrittenFigure,
  { opening, after, figures, direction }: Claim,
): Span | null {
  const end = figures.at(-1)?.end ?? start;
  const wordsIn = (text: string, offset: number) =>
    directionWordsIn(text)
      .filter(({ sign }) => sign === direction)
      .map((word) => ({ start: offset + word.start, end: offset + word.end }));
  const before = wordsIn(opening, figures[0].start - opening.length).at(-1);
  const [following] = wordsIn(after, end);
  const isNearer = following && (!before || following.start - end < start - before.end);
  return (isNearer ? following : before) ?? null;
}

const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}';
const DAY = String.raw`(?:mon|tues|wednes|thurs|fri|satur|sun)day|\d{4}-\d\d-\d\d|(?:${MONTH}\.? \d\d?(?:st|nd|rd|th)?|\d\d? ${MONTH})(?:,? \d{4})?`;
/** "On Monday's news" dates the news. */
const DAY_AFTER = new RegExp(
  String.raw`^((?: (?:intraday|higher|lower|gain|drop))? (?:on )?)(${DAY})\b(?!'s| (?:earnings|news|results|report|%)|\.\d|%)`,
  'u',
);
/** "On Monday, Acme fell", with no other event in between. */
const DAY_BEFORE = new RegExp(String.raw`^( *on )(${DAY}),? (?:\S+ ){1,3}$`, 'u');

function isDay(written: string, date: Day): boolean {
  if (written.includes('-')) return written === date;
  const parts = DateTime.fromISO(date, { locale: 'en-US' }).toFormat('ccc LLL d yyyy');
  const right = parts.toLowerCase().split(' ');
  return [...written.matchAll(/\b[a-z]{3}|[1-9]\d*/gu)].every(([part]) => right.includes(part));
}

/** The day that a change or a close is given, where that is not the move's. */
export function wrongDateOf(
  { opening, ending, figures }: Claim,
  { date }: MoveStatistics,
): Span | null {
  const following = DAY_AFTER.exec(ending);
  const [, lead = '', written] = following ?? DAY_BEFORE.exec(opening) ?? [];
  if (!written || isDay(written, date)) return null;
  const [first, last = first] = figures;
  const start = lead.length + (following ? last.end : first.start - opening.length);
  return { start, end: start + written.length };
}
