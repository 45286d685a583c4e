import { isTradingDay } from '../market/calendar.ts';
import type { Instrument } from '../market/instrument.ts';
import { sessionOf } from '../market/sessions.ts';
import { addDays, dayOf, type Day } from '../time/day.ts';
import type { Instant } from '../time/instant.ts';

/** The first date whose close, if it has one, is after `asOf`. */
export function firstDayAfter(instrument: Instrument, asOf: Instant): Day {
  const day = dayOf(asOf, instrument.timeZone);
  return sessionOf(instrument, day).closesAt > asOf ? day : addDays(day, 1);
}

/** A window's last close by the calendar; with 0 days, its entry. An unknown holiday makes it later. */
export function expectedExit(
  instrument: Instrument,
  asOf: Instant,
  tradingDays: number,
): { date: Day; closesAt: Instant } {
  let date = addDays(firstDayAfter(instrument, asOf), -1);
  for (let closes = 0; closes <= tradingDays;) {
    date = addDays(date, 1);
    if (isTradingDay(instrument, date)) closes += 1;
  }
  return { date, closesAt: sessionOf(instrument, date).closesAt };
}
