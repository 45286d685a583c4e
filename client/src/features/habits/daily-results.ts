import type { DayResultFragment } from '../../api/generated.ts';
import { addDays } from '../../finance/dates.ts';

export interface DailyResult {
  date: string;
  result: number;
  /** Of this day and all before it. */
  total: number;
}

/** The days on which shares were closed in that currency, oldest first. */
export function dailyResults(days: DayResultFragment[], currency: string): DailyResult[] {
  let total = 0;
  return days.flatMap(({ date, pnl }) => {
    const own = pnl.find((each) => each.currency === currency);
    if (!own) return [];
    total += Number(own.amount);
    return { date, result: Number(own.amount), total };
  });
}

/** The furthest that the running total fell from a high. It starts at zero. */
export function deepestFall(days: DailyResult[]): number {
  let [high, fall] = [0, 0];
  for (const { total } of days) {
    high = Math.max(high, total);
    fall = Math.max(fall, high - total);
  }
  return fall;
}

/** A month, as in 2024-02, in weeks from Monday. A day of another month is null. */
export function weeksOf(month: string): (string | null)[][] {
  const first = `${month}-01`;
  const sinceMonday = (new Date(first).getUTCDay() + 6) % 7;
  return Array.from({ length: 6 }, (_week, week) =>
    Array.from({ length: 7 }, (_day, day) => {
      const date = addDays(first, week * 7 + day - sinceMonday);
      return date.startsWith(month) ? date : null;
    }),
  ).filter((week) => week.some(Boolean));
}

export const WEEKDAYS = [
  'Monday',
  'Tuesday',
  'Wednesday',
  'Thursday',
  'Friday',
  'Saturday',
  'Sunday',
];
