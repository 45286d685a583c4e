import { addDays, type Day } from '../../domain/time/day.ts';
import { DAY_MS, HOUR_MS, type Instant } from '../../domain/time/instant.ts';

// The demo market counts days and calendar quarters from its opening, which is 0 in both.

const FIRST_YEAR = 2021;
const FIRST_DAY: Day = `${FIRST_YEAR}-01-01`;
export const OPENS_AT: Instant = Date.parse(FIRST_DAY);
/** History is generated from the first day on, so a wild clock must not ask for millennia. */
export const ENDS_AT: Instant = Date.UTC(FIRST_YEAR + 100, 0);

export const HOURS_PER_DAY = 24;
export const DAYS_PER_YEAR = 365.25;
/** Every quarter holds this many whole weeks from its first Monday on. */
export const WEEKS_PER_QUARTER = 12;
export const WEEKDAYS = { monday: 0, tuesday: 1, wednesday: 2, thursday: 3, friday: 4 } as const;

export function dayNumberAt(instant: Instant): number {
  return Math.floor((instant - OPENS_AT) / DAY_MS);
}

export function instantAt(dayNumber: number, hour = 0): Instant {
  return OPENS_AT + dayNumber * DAY_MS + Math.round(hour * HOUR_MS);
}

export function dateOf(dayNumber: number): Day {
  return addDays(FIRST_DAY, dayNumber);
}

export function quarterOf(dayNumber: number): number {
  const date = new Date(instantAt(dayNumber));
  return (date.getUTCFullYear() - FIRST_YEAR) * 4 + Math.floor(date.getUTCMonth() / 3);
}

export function firstDayOf(quarter: number): number {
  return dayNumberAt(Date.UTC(FIRST_YEAR, quarter * 3));
}

/** Week 0 begins on the quarter's first Monday. */
export function dayInQuarter(quarter: number, week: number, weekday: number): number {
  const first = firstDayOf(quarter);
  const daysToMonday = (8 - new Date(instantAt(first)).getUTCDay()) % 7;
  return first + daysToMonday + week * 7 + weekday;
}
