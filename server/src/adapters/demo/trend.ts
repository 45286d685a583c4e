import { DAYS_PER_YEAR } from './calendar.ts';

/** No company outgrows the economy for ever: early growth fades to this over about a decade. */
const MATURE_GROWTH = 0.035;
const FADE_YEARS = 8;

/** The logarithm of what steady growth has made of 1 by that day. */
export function trendAt(growth: number, dayNumber: number): number {
  const years = dayNumber / DAYS_PER_YEAR;
  const earlyYears = FADE_YEARS * (1 - Math.exp(-years / FADE_YEARS));
  return MATURE_GROWTH * years + (growth - MATURE_GROWTH) * earlyYears;
}
