import { HORIZON_TRADING_DAYS, type Outlook } from '../decisions/depths.ts';
import { firstDayAfter } from '../market/calendar.ts';
import type { Instrument } from '../market/instrument.ts';
import { tradesEveryDay } from '../market/sessions.ts';
import { addDays, dayOf, isWeekend, type Day } from '../time/day.ts';
import type { Instant } from '../time/instant.ts';

/** The stretch that a decision looks at, in the exchange's calendar. */
export interface Horizon {
  outlook: Outlook;
  tradingDays: number;
  /** The day of the decision. */
  startsOn: Day;
  /** The last of the sessions. Holidays are not known ahead, so each counts as a session. */
  endsOn: Day;
}

/** Counts the sessions that close after `asOf`, so one that is under way is the first. */
export function horizonOf(instrument: Instrument, outlook: Outlook, asOf: Instant): Horizon {
  const tradingDays = HORIZON_TRADING_DAYS[outlook];
  const startsOn = dayOf(asOf, instrument.timeZone);
  let endsOn = addDays(firstDayAfter(instrument, asOf), -1);
  for (let sessions = 0; sessions < tradingDays;) {
    endsOn = addDays(endsOn, 1);
    if (tradesEveryDay(instrument) || !isWeekend(endsOn)) sessions += 1;
  }
  return { outlook, tradingDays, startsOn, endsOn };
}
