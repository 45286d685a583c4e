import { isTradingDay } from '../market/calendar.ts';
import type { Instrument } from '../market/instrument.ts';
import { sessionOf } from '../market/sessions.ts';
import { QUOTE_DELAY_MS } from '../orders/pricing.ts';
import { addDays, dayOf } from '../time/day.ts';
import { MINUTE_MS, type Instant } from '../time/instant.ts';

/** A position is at risk between two looks, and an opinion is not. */
const LOOK_EVERY_MS = { held: 5 * MINUTE_MS, other: 30 * MINUTE_MS };

/** When prices can next have changed: at intervals in a session, and once when its close is final. */
export function nextLookAt(instrument: Instrument, now: Instant, held: boolean): Instant {
  const intervalMs = LOOK_EVERY_MS[held ? 'held' : 'other'];
  for (let day = dayOf(now, instrument.timeZone); ; day = addDays(day, 1)) {
    const { opensAt, closesAt } = sessionOf(instrument, day);
    const settledAt = closesAt + QUOTE_DELAY_MS;
    if (isTradingDay(instrument, day) && now < settledAt)
      return Math.min(Math.max(now, opensAt) + intervalMs, settledAt);
  }
}
