import { closeAhead } from '../market/calendar.ts';
import type { Instrument } from '../market/instrument.ts';
import { sessionOf } from '../market/sessions.ts';
import type { Day } from '../time/day.ts';
import type { Instant } from '../time/instant.ts';

/** A window's last close by the calendar; with 0 days, its entry. */
export function expectedExit(
  instrument: Instrument,
  asOf: Instant,
  tradingDays: number,
): { date: Day; closesAt: Instant } {
  const date = closeAhead(instrument, asOf, tradingDays + 1);
  return { date, closesAt: sessionOf(instrument, date).closesAt };
}
