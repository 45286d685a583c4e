import { DateTime } from 'luxon';
import { addDays, type Day } from '../time/day.ts';
import type { DayRange } from '../time/day-range.ts';

type Unit = 'day' | 'week' | 'month' | 'year';
type Groups = Partial<Record<string, string>>;

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const MONTH =
  '(?<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)';
const DAY = String.raw`(?<day>\d{1,2})(?:st|nd|rd|th)?`;
const YEAR = String.raw`(?<year>(?:19|20)\d\d)`;
const UNIT = '(?<unit>day|week|month|year)';
const UNITS: readonly Unit[] = ['day', 'week', 'month', 'year'];

/** The longer spellings first. A bare month or year needs a preposition: "may" is a verb too. */
const SPELLINGS = [
  String.raw`${YEAR}-(?<month>\d\d)(?:-(?<day>\d\d))?`,
  String.raw`${MONTH}\.? ${DAY}(?:,? ${YEAR})?`,
  String.raw`${DAY} (?:of )?${MONTH}(?:,? ${YEAR})?`,
  String.raw`${MONTH},? (?:of )?${YEAR}`,
  String.raw`(?<=\b(?:in|since|before|after|until|during|from|to|and|for|last) )${MONTH}`,
  String.raw`(?<=\b(?:in|since|before|after|until|during|for|of) )${YEAR}`,
  String.raw`(?:last|past) (?<count>\d{1,3}) ${UNIT}s`,
  String.raw`(?<which>this|last|past) ${UNIT}`,
  '(?<which>today|yesterday|ytd|year to date)',
].map(
  (spelling) =>
    new RegExp(String.raw`\b(?:(?<bound>since|after|before|until) )?${spelling}\b`, 'gu'),
);

/** Where a period starts that names only its end. */
export const OPEN_START: Day = '1900-01-01';

const dateOf = (day: Day) => DateTime.fromISO(day, { zone: 'UTC' });

function spanOf(date: DateTime, unit: Unit): DayRange | null {
  const [from, to] = [date.startOf(unit).toISODate(), date.endOf(unit).toISODate()];
  return from && to ? { from, to } : null;
}

function relative({ which, count, unit: name }: Groups, today: Day): DayRange | null {
  const unit = UNITS.find((each) => each === name) ?? 'day';
  if (which === 'ytd' || which === 'year to date') return spanOf(dateOf(today), 'year');
  if (which === 'this' || which === 'today') return spanOf(dateOf(today), unit);
  const back = dateOf(today).minus({ [unit]: Number(count ?? 1) });
  if (which === 'last' || which === 'yesterday') return spanOf(back, unit);
  return { from: addDays(back.toISODate() ?? today, 1), to: today };
}

function absolute({ year, month, day }: Groups, latest: Day): DayRange | null {
  const unit = day ? 'day' : month ? 'month' : 'year';
  const inYear = (number: number) => {
    const named = MONTHS.indexOf(month?.slice(0, 3) ?? '') + 1;
    return spanOf(DateTime.utc(number, named || Number(month ?? 1), Number(day ?? 1)), unit);
  };
  if (year) return inYear(Number(year));
  const lastYear = dateOf(latest).year;
  const span = inYear(lastYear);
  return span && span.from <= latest ? span : inYear(lastYear - 1);
}

/**
 * The days that a question in lower case names, from the first to the last, and the question
 * without them. A date with no year is the last such up to `latest`.
 */
export function namedPeriod(question: string, today: Day, latest: Day) {
  const spans: DayRange[] = [];
  let [start, end]: (Day | undefined)[] = [];
  let rest = question;
  for (const spelling of SPELLINGS) {
    for (const { 0: words, index, groups = {} } of rest.matchAll(spelling)) {
      const span =
        (groups.which ?? groups.count) ? relative(groups, today) : absolute(groups, latest);
      if (!span) continue;
      if (groups.bound === 'since') start = span.from;
      else if (groups.bound === 'after') start = addDays(span.to, 1);
      else if (groups.bound === 'before') end = addDays(span.from, -1);
      else if (groups.bound === 'until') end = span.to;
      else spans.push(span);
      rest = rest.slice(0, index) + ' '.repeat(words.length) + rest.slice(index + words.length);
    }
  }
  const days = spans.flatMap(({ from, to }) => [from, to]).toSorted();
  const from = start ?? days[0] ?? (end && OPEN_START);
  const to = end ?? days.at(-1) ?? (start && today);
  return { period: from && to ? { from, to } : null, rest };
}
