import { formatDay, formatSpan } from '../../finance/dates.ts';

interface Timed {
  tradeDate: string;
  executedAt: string | null;
}

const DAY_MS = 86_400_000;
const formats = new Map<string, Record<'clock' | 'zone', Intl.DateTimeFormat>>();

/** Kept, because making a format costs far more than using it. */
function formatsIn(timeZone: string) {
  const kept = formats.get(timeZone) ?? {
    // Swedish writes both as ISO 8601 does.
    clock: new Intl.DateTimeFormat('sv-SE', { timeZone, dateStyle: 'short', timeStyle: 'medium' }),
    zone: new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'short' }),
  };
  formats.set(timeZone, kept);
  return kept;
}

/** What a calendar and a clock in that zone showed. */
export function wallClockOf(instant: string, timeZone: string): { day: string; time: string } {
  const [day = '', time = ''] = formatsIn(timeZone).clock.format(new Date(instant)).split(' ');
  return { day, time };
}

export const daysFrom = (first: string, last: string) =>
  Math.round((Date.parse(last) - Date.parse(first)) / DAY_MS);

const NEARBY_DAYS = new Map([
  [-1, ' the day before'],
  [0, ''],
  [1, ' next day'],
]);

/** To the minute, with its zone; null with no time. Far from the exchange it can be on another day. */
export function timeOf({ tradeDate, executedAt }: Timed, timeZone: string): string | null {
  if (executedAt === null) return null;
  const { day, time } = wallClockOf(executedAt, timeZone);
  const parts = formatsIn(timeZone).zone.formatToParts(new Date(executedAt));
  const zone = parts.find(({ type }) => type === 'timeZoneName')?.value ?? timeZone;
  const shift = NEARBY_DAYS.get(daysFrom(tradeDate, day)) ?? ` on ${formatDay(day)}`;
  return `${time.slice(0, 5)} ${zone}${shift}`;
}

/** In days where a time is missing, so that no hour is invented. */
export function heldFor(opening: Timed, closing: Timed): string {
  const days = daysFrom(opening.tradeDate, closing.tradeDate);
  if (days > 0) return formatSpan(days * DAY_MS);
  if (opening.executedAt === null || closing.executedAt === null) return 'Same day';
  return formatSpan(Date.parse(closing.executedAt) - Date.parse(opening.executedAt));
}
