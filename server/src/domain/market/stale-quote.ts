import { dayOf, type Day } from '../time/day.ts';
import type { Instant } from '../time/instant.ts';
import { isInSession, knowsHolidays, lastSessionDay } from './calendar.ts';
import type { Instrument } from './instrument.ts';
import { STALE_AFTER_MS, type Quote } from './price-history.ts';

/** An end-of-day price is current only while the market is shut after its session. */
export function isStale({ at, endOfDay }: Quote, instrument: Instrument, now: Instant): boolean {
  if (now - at > STALE_AFTER_MS) return true;
  if (!endOfDay) return false;
  return (
    isInSession(instrument, now) || dayOf(at, instrument.timeZone) < lastSessionDay(instrument, now)
  );
}

/** Whether a whole session has passed since a price. A short gap may be a holiday that is not known. */
export function missesSession(
  instrument: Instrument,
  price: { day: Day; at: Instant },
  now: Instant,
): boolean {
  if (price.day >= lastSessionDay(instrument, now)) return false;
  return knowsHolidays(instrument) || now - price.at > STALE_AFTER_MS;
}
