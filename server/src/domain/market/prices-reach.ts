import { dayOf } from '../time/day.ts';
import type { Instant } from '../time/instant.ts';
import { isTradingDay, lastSessionDay } from './calendar.ts';
import type { Instrument } from './instrument.ts';
import type { Bar } from './price-history.ts';
import { sessionOf } from './sessions.ts';

/** Whether no session has opened since the last bar, and none that it left unfinished has closed. */
export function pricesReach(
  instrument: Instrument,
  last: Pick<Bar, 'date' | 'unfinished'>,
  now: Instant,
): boolean {
  const today = dayOf(now, instrument.timeZone);
  const opened = isTradingDay(instrument, today) && sessionOf(instrument, today).opensAt <= now;
  if (last.date < (opened ? today : lastSessionDay(instrument, now))) return false;
  return !last.unfinished || now < sessionOf(instrument, last.date).closesAt;
}
