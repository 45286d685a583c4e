import { DEMO_GAUGES } from '../market/benchmarks.ts';
import { isInSession, isTradingDay } from '../market/calendar.ts';
import type { Instrument } from '../market/instrument.ts';
import { sessionOf } from '../market/sessions.ts';
import { presumedInstrument } from '../market/symbol-terms.ts';
import { addDays, dayOf, type Day } from '../time/day.ts';
import { MINUTE_MS, type Instant } from '../time/instant.ts';
import type { AutopilotPreferences } from './preferences.ts';

type Schedule = Pick<AutopilotPreferences, 'simulated' | 'intervalMinutes'>;

/** Free quotes run late, and the opening's spreads are wide. */
const AFTER_OPEN_MS = 30 * MINUTE_MS;
/** Time for an analysis to end and its orders to fill on the same day. */
const BEFORE_CLOSE_MS = 15 * MINUTE_MS;

const US_MARKET = presumedInstrument('SPY');
const DEMO_MARKET = { ...presumedInstrument(DEMO_GAUGES.broadIndex), timeZone: 'UTC' };

const marketOf = (simulated: boolean): Instrument => (simulated ? DEMO_MARKET : US_MARKET);

export function isMarketOpen(simulated: boolean, now: Instant): boolean {
  return isInSession(marketOf(simulated), now);
}

function turnsOn({ simulated, intervalMinutes }: Schedule, day: Day): Instant[] {
  const market = marketOf(simulated);
  if (!isTradingDay(market, day)) return [];
  const { opensAt, closesAt } = sessionOf(market, day);
  const [turns, everyMs]: [Instant[], number] = [[], intervalMinutes * MINUTE_MS];
  for (let at = opensAt + AFTER_OPEN_MS; at <= closesAt - BEFORE_CLOSE_MS; at += everyMs)
    turns.push(at);
  return turns;
}

/** The latest turn that has come. Earlier ones that were missed are not made up. */
export function lastTurn(schedule: Schedule, now: Instant): Instant {
  for (let day = dayOf(now, marketOf(schedule.simulated).timeZone); ; day = addDays(day, -1)) {
    const turn = turnsOn(schedule, day).findLast((at) => at <= now);
    if (turn !== undefined) return turn;
  }
}

export function nextTurn(schedule: Schedule, now: Instant): Instant {
  for (let day = dayOf(now, marketOf(schedule.simulated).timeZone); ; day = addDays(day, 1)) {
    const turn = turnsOn(schedule, day).find((at) => at > now);
    if (turn !== undefined) return turn;
  }
}

/** A turn is taken only on its own day, while the market is open. */
export function isMissed(simulated: boolean, turn: Instant, now: Instant): boolean {
  const market = marketOf(simulated);
  return !simulated && now >= sessionOf(market, dayOf(turn, market.timeZone)).closesAt;
}
