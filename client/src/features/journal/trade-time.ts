import { formatDay, formatSpan } from '../../finance/dates.ts';

interface Timed {
  tradeDate: string;
  executedAt: string | null;
}

const DAY_MS = 86_400_000;
const formats = new Map<string, Intl.DateTimeFormat>();

/** What a calendar and a clock in that zone showed. */
export function wallClockOf(instant: string, timeZone: string): { day: string; time: string } {
  // Swedish writes both as ISO 8601 does.
  const format =
    formats.get(timeZone) ??
    new Intl.DateTimeFormat('sv-SE', { timeZone, dateStyle: 'short', timeStyle: 'medium' });
  formats.set(timeZone, format);
  const [day = '', time = ''] = format.format(new Date(instant)).split(' ');
  return { day, time };
}

export const daysFrom = (first: string, last: string) =>
  Math.round((Date.parse(last) - Date.parse(first)) / DAY_MS);

/** To the minute; null with no time. Far from the exchange it can be on another day, which it names. */
export function timeOf({ tradeDate, executedAt }: Timed, timeZone: string): string | null {
  if (executedAt === null) return null;
  const { day, time } = wallClockOf(executedAt, timeZone);
  return time.slice(0, 5) + (day === tradeDate ? '' : ` on ${formatDay(day)}`);
}

/** In days where a time is missing, so that no hour is invented. */
export function heldFor(opening: Timed, closing: Timed): string {
  const days = daysFrom(opening.tradeDate, closing.tradeDate);
  if (days > 0) return formatSpan(days * DAY_MS);
  if (opening.executedAt === null || closing.executedAt === null) return 'Same day';
  return formatSpan(Date.parse(closing.executedAt) - Date.parse(opening.executedAt));
}
