import { dayInQuarter, quarterOf, WEEKDAYS, WEEKS_PER_QUARTER } from './calendar.ts';
import type { Company } from './company.ts';
import { drawsFor, type Draws } from './draws.ts';

// Shocks fall on Mondays and Fridays, and a company's events in midweek, each in a week of its
// own. So no day has two planted causes, and no news is near a move that is meant to have none.

export type NewsKind = 'DEAL' | 'GUIDANCE' | 'LEADERSHIP';

export interface PlantedEvent {
  kind: 'EARNINGS' | NewsKind | 'NO_CAUSE' | 'SHOCK';
  dayNumber: number;
  /** The price jumps during this hour of the UTC day; the news is out before it begins. */
  hour: number;
  /** A log return. Zero for results that were in line. */
  jump: number;
}

/** Chances in each quarter. */
const SHOCK_CHANCE = 0.75;
const NEWS_CHANCE = 0.7;
const NO_CAUSE_CHANCE = 0.45;

/** Large enough to carry a high-beta stock past the detector's 7 %. */
const SHOCK_SIZE = [0.045, 0.07] as const;
const SHOCK_FALL_CHANCE = 0.65;
/** In daily deviations: well clear of the detector's 3, even after other jumps have widened it. */
const EARNINGS_SIZE = [6, 9] as const;
const OTHER_SIZE = [5, 8] as const;

function signed(draws: Draws, [low, high]: readonly [number, number], fallChance = 0.5): number {
  return draws.between(low, high) * (draws.chance(fallChance) ? -1 : 1);
}

function newsHour(draws: Draws): number {
  return draws.whole(8, 15);
}

export function shocksIn(quarter: number): PlantedEvent[] {
  const draws = drawsFor('shock', quarter);
  if (!draws.chance(SHOCK_CHANCE)) return [];
  const week = draws.whole(0, WEEKS_PER_QUARTER - 1);
  const dayNumber = dayInQuarter(quarter, week, draws.pick([WEEKDAYS.monday, WEEKDAYS.friday]));
  const jump = signed(draws, SHOCK_SIZE, SHOCK_FALL_CHANCE);
  return [{ kind: 'SHOCK', dayNumber, hour: newsHour(draws), jump }];
}

/** The report made during the quarter, which covers the one before. */
export function reportIn(company: Company, quarter: number): PlantedEvent {
  const draws = drawsFor(company.symbol, 'report', quarter);
  const weekday = draws.pick([WEEKDAYS.tuesday, WEEKDAYS.wednesday]);
  const surprise = signed(draws, EARNINGS_SIZE) * company.dailyDeviation;
  return {
    kind: 'EARNINGS',
    dayNumber: dayInQuarter(quarter, company.reportWeek, weekday),
    hour: newsHour(draws),
    jump: draws.chance(company.inLineShare) ? 0 : surprise,
  };
}

export function companyEventsIn(company: Company, quarter: number): PlantedEvent[] {
  const draws = drawsFor(company.symbol, 'events', quarter);
  const plant = (kind: PlantedEvent['kind'], weeksAfterReport: number): PlantedEvent => {
    const week = (company.reportWeek + weeksAfterReport) % WEEKS_PER_QUARTER;
    return {
      kind,
      dayNumber: dayInQuarter(quarter, week, draws.whole(WEEKDAYS.tuesday, WEEKDAYS.thursday)),
      hour: newsHour(draws),
      jump: signed(draws, OTHER_SIZE) * company.dailyDeviation,
    };
  };
  const events = [reportIn(company, quarter)];
  if (draws.chance(NEWS_CHANCE)) {
    events.push(plant(draws.pick(['DEAL', 'GUIDANCE', 'LEADERSHIP']), draws.whole(2, 6)));
  }
  if (draws.chance(NO_CAUSE_CHANCE)) events.push(plant('NO_CAUSE', draws.whole(7, 10)));
  return events;
}

export type Schedule = (dayNumber: number) => PlantedEvent | undefined;

/** Looks events up by day, planning each quarter once. */
export function scheduleOf(eventsIn: (quarter: number) => PlantedEvent[]): Schedule {
  const planned = new Map<number, PlantedEvent[]>();
  return (dayNumber) => {
    const quarter = quarterOf(dayNumber);
    const events = planned.get(quarter) ?? eventsIn(quarter);
    planned.set(quarter, events);
    return events.find((event) => event.dayNumber === dayNumber);
  };
}
