import { LRUCache } from 'lru-cache';
import { DateTime } from 'luxon';
import { DAY_MS, type Instant } from './instant.ts';

/** A calendar date as `YYYY-MM-DD`, which sorts and compares as text. */
export type Day = string;

/** Looking a zone's offset up is slow, and every symbol asks about the same opens and closes. */
const KEPT = { max: 10_000 };
const knownDays = new LRUCache<string, Day>(KEPT);
const knownInstants = new LRUCache<string, Instant>(KEPT);

/** The date that a wall calendar in the zone shows at the instant. */
export function dayOf(instant: Instant, timeZone: string): Day {
  const key = `${instant} ${timeZone}`;
  const day =
    knownDays.get(key) ?? DateTime.fromMillis(instant, { zone: timeZone }).toFormat('yyyy-MM-dd');
  knownDays.set(key, day);
  return day;
}

/** The instant at which a wall clock in the zone shows the time (`HH:mm`) on that date. */
export function instantOf(day: Day, time: string, timeZone: string): Instant {
  const key = `${day} ${time} ${timeZone}`;
  const instant =
    knownInstants.get(key) ?? DateTime.fromISO(`${day}T${time}`, { zone: timeZone }).toMillis();
  knownInstants.set(key, instant);
  return instant;
}

export function addDays(day: Day, days: number): Day {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

/** Calendar days from one date to another; negative when `to` is the earlier. */
export function daysBetween(from: Day, to: Day): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

export const [MONDAY, THURSDAY, FRIDAY, SATURDAY, SUNDAY] = [1, 4, 5, 6, 7];

/** As ISO 8601 counts: from 1 for Monday to 7. */
export function weekdayOf(day: Day): number {
  return ((new Date(day).getUTCDay() + 6) % 7) + 1;
}

export function isWeekend(day: Day): boolean {
  return weekdayOf(day) >= SATURDAY;
}

/** Of the day's week. */
export function mondayOf(day: Day): Day {
  return addDays(day, MONDAY - weekdayOf(day));
}
