import { addDays, dayOf, isWeekend, type Day } from '../time/day.ts';
import type { Instant } from '../time/instant.ts';
import { exchangeOf, usExchangeIn } from './exchanges.ts';
import type { Instrument } from './instrument.ts';
import { sessionOf, tradesEveryDay } from './sessions.ts';
import { isUsHoliday } from './us-holidays.ts';

function isAmerican(instrument: Instrument): boolean {
  const exchange = exchangeOf(instrument);
  return exchange !== undefined && exchange === usExchangeIn(exchange.timeZone);
}

/** False where only weekends are known, so that a weekday with no bar may be a holiday. */
export function knowsHolidays(instrument: Instrument): boolean {
  return tradesEveryDay(instrument) || isAmerican(instrument);
}

export function isTradingDay(instrument: Instrument, day: Day): boolean {
  if (tradesEveryDay(instrument)) return true;
  return !isWeekend(day) && !(isAmerican(instrument) && isUsHoliday(day));
}

/** The latest trading day whose session had closed by `now`. */
export function lastSessionDay(instrument: Instrument, now: Instant): Day {
  let day = dayOf(now, instrument.timeZone);
  while (!isTradingDay(instrument, day) || sessionOf(instrument, day).closesAt > now)
    day = addDays(day, -1);
  return day;
}

/** Whether its session is under way, or ended no longer ago than `graceMs`. */
export function isInSession(instrument: Instrument, now: Instant, graceMs = 0): boolean {
  const today = dayOf(now, instrument.timeZone);
  const { opensAt, closesAt } = sessionOf(instrument, today);
  return isTradingDay(instrument, today) && opensAt <= now && now < closesAt + graceMs;
}

export function tradingDaysPerYear(instrument: Instrument): number {
  return tradesEveryDay(instrument) ? 365 : 252;
}

/** The first date whose close, if it has one, is after `asOf`. */
export function firstDayAfter(instrument: Instrument, asOf: Instant): Day {
  const day = dayOf(asOf, instrument.timeZone);
  return sessionOf(instrument, day).closesAt > asOf ? day : addDays(day, 1);
}

/** The day of the close that is this many ahead; 1 is the next. An unknown holiday makes it later. */
export function closeAhead(instrument: Instrument, asOf: Instant, closes: number): Day {
  let day = addDays(firstDayAfter(instrument, asOf), -1);
  for (let left = closes; left > 0; left -= Number(isTradingDay(instrument, day)))
    day = addDays(day, 1);
  return day;
}
