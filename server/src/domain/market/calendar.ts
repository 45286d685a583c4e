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
