import { DateTime, FixedOffsetZone } from 'luxon';
import { addDays, dayOf, instantOf, type Day } from '../../domain/time/day.ts';
import { DAY_MS, MINUTE_MS, SECOND_MS, type Instant } from '../../domain/time/instant.ts';

export type DateOrder = 'DAY_FIRST' | 'MONTH_FIRST';

export interface Moment {
  /** The date as written. */
  day: Day;
  /** Null with no time of day. A time with no offset is UTC. */
  instant: Instant | null;
  /** The text fixes an instant by its offset, at a time other than midnight. */
  zoned: boolean;
}

export const MAX_MOMENT_LENGTH = 60;
const YEAR_FIRST = /^(\d{4})(?:[-/.](\d\d?)[-/.](\d\d?)|(\d\d)(\d\d))$/;
const YEAR_LAST = /^(\d\d?)(?:[/.] ?(\d\d?)[/.] ?(\d\d|\d{4})|-(\d\d?)-(\d{4}))$/;
const TIME =
  /(?:^|[T ,]+)(\d\d?):(\d\d)(?::(\d\d(?:\.\d+)?))? ?([AP]M)? ?(Z|UTC|GMT)?([-+]\d\d?(?::?\d\d)?)?$/i;
const NAMED_MONTHS = ['d MMM yy', 'd MMMM yy', 'MMM d yy', 'MMMM d yy', 'yyyy MMM d'];

/** A spreadsheet that has lost a date's format shows the days since this one. */
const SPREADSHEET_EPOCH = '1899-12-30';

function calendarDay(year: string, month: string, day: string): Day | null {
  const century = Number(year) > 60 ? '19' : '20';
  const text = `${year.padStart(4, century)}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  const time = Date.parse(text);
  return !Number.isNaN(time) && new Date(time).toISOString().startsWith(text) ? text : null;
}

/** A date with no time. */
export function dayIn(text: string, order: DateOrder): Day | null {
  const match = YEAR_FIRST.exec(text) ?? YEAR_LAST.exec(text);
  if (match) {
    const [first = '', second = '', third = ''] = match.slice(1).filter(Boolean);
    if (first.length === 4) return calendarDay(first, second, third);
    return order === 'DAY_FIRST'
      ? calendarDay(third, second, first)
      : calendarDay(third, first, second);
  }
  if (/^[2-5]\d{4}$/.test(text)) return addDays(SPREADSHEET_EPOCH, Number(text));
  const words = text
    .replace(/^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? /i, '')
    .replace(/(?<=\d)(?:st|nd|rd|th)\b|(?<=\bsep)t\b/gi, '')
    .replace(/[-/., ]+/g, ' ');
  for (const format of NAMED_MONTHS) {
    const day = DateTime.fromFormat(words, format, { zone: 'utc', locale: 'en-US' }).toISODate();
    if (day !== null) return day;
  }
  return null;
}

export interface MomentParts {
  /** The text before the time. */
  date: string;
  /** Since midnight on the wall clock. */
  clockMs: number | null;
  offsetMinutes: number | null;
}

/** Takes the time off the end of a date; null if no clock shows that time. */
export function momentParts(text: string): MomentParts | null {
  const time = TIME.exec(text);
  if (!time) return { date: text, clockMs: null, offsetMinutes: null };
  const [, hours, minutes, seconds = '0', half, utc, offset] = time;
  if (Number(hours) > (half ? 12 : 23) || Number(minutes) > 59 || Number(seconds) > 60) return null;
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours);
  const clockMs = (hour * 60 + Number(minutes)) * MINUTE_MS + Number(seconds) * SECOND_MS;
  const zone =
    offset && FixedOffsetZone.parseSpecifier(`UTC${offset.replace(/(\d\d)(\d\d)/, '$1:$2')}`);
  return {
    date: text.slice(0, time.index),
    clockMs: Math.ceil(clockMs),
    offsetMinutes: zone ? zone.offset(0) : utc ? 0 : null,
  };
}

/** A date, with or without a time, as people and programs write it; null if it is none. */
export function momentIn(text: string, order: DateOrder): Moment | null {
  if (text.length > MAX_MOMENT_LENGTH) return null;
  if (/^1\d{9}(?:\d{3})?$/.test(text)) {
    const instant = Number(text.padEnd(13, '0'));
    return { day: dayOf(instant, 'UTC'), instant, zoned: instant % DAY_MS !== 0 };
  }
  const parts = momentParts(text);
  const day = parts && dayIn(parts.date, order);
  if (!parts || day === null) return null;
  const { clockMs, offsetMinutes } = parts;
  if (clockMs === null) return { day, instant: null, zoned: false };
  const instant = Date.parse(day) + clockMs - (offsetMinutes ?? 0) * MINUTE_MS;
  return { day, instant, zoned: offsetMinutes !== null && clockMs !== 0 };
}

/** The order that most of the telling dates use; null when none tells, as `03/04/2025` does not. */
export function dateOrderOf(texts: readonly string[]): DateOrder | null {
  const numeric = texts.filter((text) => /^\d\d?[-/.] ?\d/.test(text));
  const readable = (order: DateOrder) => numeric.filter((text) => momentIn(text, order)).length;
  const lead = readable('DAY_FIRST') - readable('MONTH_FIRST');
  if (lead !== 0) return lead > 0 ? 'DAY_FIRST' : 'MONTH_FIRST';
  // No country writes the month first with dots.
  return numeric.every((text) => /^\d\d?\./.test(text)) ? 'DAY_FIRST' : null;
}

/** What has only a date was surely public by the start of the next day. */
export function publicFrom({ day, instant }: Moment, timeZone: string): Instant {
  return instant ?? instantOf(addDays(day, 1), '00:00', timeZone);
}
