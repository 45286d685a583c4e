import { DateTime } from 'luxon';
import type { MoveStatistics } from '../../moves/move.ts';
import { anyOf } from '../../text/patterns.ts';
import { sentenceBefore, spanOf, type Span } from '../../text/spans.ts';
import type { Day } from '../../time/day.ts';
import { directionWordsIn } from '../direction.ts';
import { MONTH } from '../non-claims.ts';
import { isLink } from './owner.ts';

// When a post says that the move happened. `told` is where it gives a change, a close or a direction.

const DAY =
  anyOf(String.raw`(?:mon|tues|wednes|thurs|fri|satur|sun)day, (?<=on )(?:mon|tues?|wed|thur?s?|fri),
  \d{4}[-/]\d\d?[-/]\d\d?, \d\d?[-/.]\d\d?[-/.]\d{4}, \d\d?/\d\d?/\d\d, (?<=on )\d\d?/\d\d?,
  (?:${MONTH}\.? \d\d?(?:st|nd|rd|th)?|\d\d?(?:st|nd|rd|th)? (?:of )?${MONTH})(?:,? \d{4})?`);
/** "On Monday's news" dates the news, and "in Monday's session" the move. */
const DATES = new RegExp(
  String.raw`(?<![\w$.])${DAY}\b(?!'s(?! (?:session|trading))| (?:earnings|news|results|report)| ?%|\.\d)`,
  'gu',
);
const CLOSED =
  /(?<!(?:not|n't|previous|prior|'s) )\b(?:clos(?:ed|es|ing)|ended|finished|settled|(?<=at the |to )close|close(?= was| of|:))\b/gu;
/** Words that bring in no other event, which a date could belong to. */
const SAME_EVENT = new RegExp(
  `^${anyOf(String.raw`z+, [\d.,]+[kx]?, on, in, the, its, it, for, this, s, p, per, cent, percent, usd,
  markets?, stocks, wall, street, day, session, intraday, heavy, volume, times, usual, \w+day, ${MONTH}`)}$`,
  'u',
);
const REACH = 80;

function isSameEvent(words: string): boolean {
  if (words.length > REACH || /\b(?:from|than)\b/u.test(words)) return false;
  const undirected = directionWordsIn(words).reduceRight(
    (text, { start, end }) => text.slice(0, start) + text.slice(end),
    words,
  );
  const tokens = undirected.match(/\p{L}+|\d[\d.,]*[kx]?/gu) ?? [];
  return tokens.every((word) => isLink(word) || SAME_EVENT.test(word));
}

/** Whether nothing but the move itself stands between the words and the telling of it. */
function belongsTo(told: Span, { start, end }: Span, plain: string): boolean {
  const between = told.end <= start ? plain.slice(told.end, start) : plain.slice(end, told.start);
  const isOneSentence = !/[.!?]\s|\n/u.test(between);
  if (!isSameEvent(between)) return false;
  if (told.end <= start) return isOneSentence;
  const lead = sentenceBefore(plain, start, REACH);
  // A date alone heads what follows it.
  if (!/\p{L}/u.test(lead) && /^\W*[.\n]/u.test(between)) return true;
  return isOneSentence && (between.startsWith(':') || isSameEvent(lead));
}

function isDay(written: string, date: Day): boolean {
  const { year, month, day, weekdayShort, monthShort } = DateTime.fromISO(date, {
    locale: 'en-US',
  });
  if (/\p{L}/u.test(written)) {
    const right = `${weekdayShort} ${monthShort} ${day} ${year}`.toLowerCase().split(' ');
    return [...written.matchAll(/\b[a-z]{3}|[1-9]\d*/gu)].every(([part]) => right.includes(part));
  }
  // Day and month come in either order, except after the year.
  const digits = written.split(/\D/u).map(Number).join();
  const orders = [`${month},${day}`, `${day},${month}`];
  const forms = orders.flatMap((order) => [order, `${order},${year}`, `${order},${year % 100}`]);
  return [...forms, `${year},${month},${day}`].includes(digits);
}

/** A day that is not the move's, and a close that has not happened yet. */
export function wrongTimes(
  plain: string,
  told: readonly Span[],
  { date, unfinished }: MoveStatistics,
): (Span & { fault: 'DATE' | 'UNFINISHED' })[] {
  const dates = [...plain.matchAll(DATES)].filter(([written]) => !isDay(written, date));
  const closes = unfinished ? [...plain.matchAll(CLOSED)] : [];
  return [
    ...dates.map((match) => ({ ...spanOf(match), fault: 'DATE' as const })),
    ...closes.map((match) => ({ ...spanOf(match), fault: 'UNFINISHED' as const })),
  ].filter((span) => told.some((one) => belongsTo(one, span, plain)));
}
