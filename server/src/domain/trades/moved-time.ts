import { DateTime } from 'luxon';
import { InvalidInputError } from '../failures/refusals.ts';
import { daysBetween } from '../time/day.ts';
import { DAY_MS, HOUR_MS, type Instant } from '../time/instant.ts';
import type { Execution } from './trade.ts';

type When = Pick<Execution, 'tradeDate' | 'executedAt'>;

/** The world's clocks run from this far ahead of UTC to this far behind it. */
const AHEAD_MS = 14 * HOUR_MS;
const BEHIND_MS = 12 * HOUR_MS;

/** A time that is left out goes with the day, and stays the same on the trader's clock. */
export function timeAfterCorrection(
  before: When,
  { tradeDate = before.tradeDate, executedAt }: Partial<When>,
  timeZone: string,
): Instant | null {
  const days = daysBetween(before.tradeDate, tradeDate);
  if (executedAt === undefined)
    return before.executedAt === null
      ? null
      : DateTime.fromMillis(before.executedAt, { zone: timeZone }).plus({ days }).toMillis();
  if (executedAt === null || (days === 0 && executedAt === before.executedAt)) return executedAt;
  const sinceMidnight = executedAt - Date.parse(tradeDate);
  if (sinceMidnight >= -AHEAD_MS && sinceMidnight < DAY_MS + BEHIND_MS) return executedAt;
  throw new InvalidInputError(
    `The time ${new Date(executedAt).toISOString()} is not on ${tradeDate} in any time zone. Correct the day and the time together.`,
  );
}
