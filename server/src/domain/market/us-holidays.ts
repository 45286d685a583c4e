import { addDays, MONDAY, SATURDAY, SUNDAY, THURSDAY, weekdayOf, type Day } from '../time/day.ts';

const JUNETEENTH_SINCE = 2022;

/** Closures of the New York Stock Exchange since 2001 that follow no rule. */
const SPECIAL_CLOSURES: ReadonlySet<Day> = new Set([
  // The attacks of 11 September.
  '2001-09-11',
  '2001-09-12',
  '2001-09-13',
  '2001-09-14',
  // Hurricane Sandy.
  '2012-10-29',
  '2012-10-30',
  // Days of mourning for Presidents Reagan, Ford, Bush and Carter.
  '2004-06-11',
  '2007-01-02',
  '2018-12-05',
  '2025-01-09',
]);

/** The first such weekday on or after the date. */
function firstFrom(day: Day, weekday: number): Day {
  return addDays(day, (weekday - weekdayOf(day) + 7) % 7);
}

/** A Saturday's holiday is kept on the Friday, and a Sunday's on the Monday. */
function observed(day: Day): Day {
  const weekday = weekdayOf(day);
  return addDays(day, Number(weekday === SUNDAY) - Number(weekday === SATURDAY));
}

/** The Sunday after the Paschal full moon, by Lichtenberg's form of Gauss's rule. */
function easter(year: string): Day {
  const [century, cycle] = [Math.floor(Number(year) / 100), Number(year) % 19];
  const shift = 15 + Math.floor((3 * century + 3) / 4) - Math.floor((8 * century + 13) / 25);
  const moon = (19 * cycle + shift) % 30;
  const correction = Math.floor((moon + Math.floor(cycle / 11)) / 29);
  return firstFrom(addDays(`${year}-03-22`, moon - correction), SUNDAY);
}

function holidaysOf(year: string): Day[] {
  return [
    // A Saturday's New Year falls into the year before, and so is not kept, as the exchange rules.
    observed(`${year}-01-01`),
    firstFrom(`${year}-01-15`, MONDAY), // Martin Luther King Jr. Day
    firstFrom(`${year}-02-15`, MONDAY), // Washington's Birthday
    addDays(easter(year), -2), // Good Friday
    firstFrom(`${year}-05-25`, MONDAY), // Memorial Day
    ...(Number(year) >= JUNETEENTH_SINCE ? [observed(`${year}-06-19`)] : []),
    observed(`${year}-07-04`),
    firstFrom(`${year}-09-01`, MONDAY), // Labor Day
    firstFrom(`${year}-11-22`, THURSDAY), // Thanksgiving
    observed(`${year}-12-25`),
  ];
}

/** Kept, since walking a history asks about every day of a year. */
const holidaysByYear = new Map<string, Day[]>();

export function isUsHoliday(day: Day): boolean {
  const year = day.slice(0, 'YYYY'.length);
  const holidays = holidaysByYear.get(year) ?? holidaysOf(year);
  holidaysByYear.set(year, holidays);
  return SPECIAL_CLOSURES.has(day) || holidays.includes(day);
}
