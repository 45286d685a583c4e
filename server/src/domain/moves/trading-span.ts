import type { Instrument } from '../market/instrument.ts';
import { STALE_AFTER_DAYS } from '../market/price-history.ts';
import { tradesEveryDay } from '../market/sessions.ts';
import type { DayRange } from '../time/day-range.ts';
import { addDays, daysBetween, isWeekend, type Day } from '../time/day.ts';

/** Lunar New Year shuts some exchanges for nearly two weeks. Beyond it, both series have a hole. */
const LONGEST_CLOSURE_DAYS = 14;

/** How many sessions the change between two neighbouring bars covers: 1 unless some are missing. */
export function sessionsSpanned(
  instrument: Instrument,
  { from, to }: DayRange,
  benchmarkDays: { has(day: Day): boolean },
): number {
  const days = daysBetween(from, to);
  if (days === 1 || tradesEveryDay(instrument)) return days;
  const between = Array.from({ length: days - 1 }, (_, index) => addDays(from, index + 1));
  const traded = between.filter((day) => benchmarkDays.has(day)).length;
  const isCovered = benchmarkDays.has(from) && benchmarkDays.has(to);
  if (isCovered && traded > 0) return 1 + traded;
  const mayBeClosure = days <= (isCovered ? LONGEST_CLOSURE_DAYS : STALE_AFTER_DAYS);
  return 1 + (mayBeClosure ? traded : between.filter((day) => !isWeekend(day)).length);
}
