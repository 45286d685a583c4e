import { DateTime } from 'luxon';
import { DAY_MS, type Instant } from './instant.ts';

/** A calendar date as `YYYY-MM-DD`, which sorts and compares as text. */
export type Day = string;

/** The date that a wall calendar in the zone shows at the instant. */
export function dayOf(instant: Instant, timeZone: string): Day {
  return DateTime.fromMillis(instant, { zone: timeZone }).toFormat('yyyy-MM-dd');
}

/** The instant at which a wall clock in the zone shows the time (`HH:mm`) on that date. */
export function instantOf(day: Day, time: string, timeZone: string): Instant {
  return DateTime.fromISO(`${day}T${time}`, { zone: timeZone }).toMillis();
}

export function addDays(day: Day, days: number): Day {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

/** Calendar days from one date to another; negative when `to` is the earlier. */
export function daysBetween(from: Day, to: Day): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

export function isWeekend(day: Day): boolean {
  return [0, 6].includes(new Date(day).getUTCDay());
}
